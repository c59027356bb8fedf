// Follows a room's seeds through its history, and recomputes each draw whose seed has been revealed.

import type { Proof, Revealed } from "@parlour/client/wire/fair";
import { choose, commitmentOf } from "./choose.ts";

export interface CheckedDraw {
  /** What was drawn, in words. */
  label: string;
  proof: Proof;
  /** Null while the seed is secret. */
  seed: string | null;
  fault: string | null;
}

/** A game walks its history in order, and tells this of each commitment, draw and reveal. */
export class Audit {
  readonly draws: CheckedDraw[] = [];
  /** What is wrong apart from single draws. */
  readonly faults: string[] = [];
  #commitment: string | null = null;
  #sealed: CheckedDraw[] = [];

  commit(commitment: string) {
    this.#commitment = commitment;
    this.#sealed = [];
  }

  /** `options` is what the draw was among, as the history rebuilds it, and `recorded` is what it is said to have given. */
  draw<Option>(label: string, proof: Proof, options: readonly Option[], recorded: Option) {
    const expected = (this.#sealed.at(-1)?.proof.nonce ?? -1) + 1;
    let fault = null;
    if (proof.commitment !== this.#commitment) fault = "It names a seed other than the one committed to.";
    else if (proof.nonce !== expected) fault = `It is draw ${proof.nonce} of its seed, where ${expected} was next.`;
    else if (proof.among !== options.length) fault = `It was among ${proof.among}, but there were ${options.length}.`;
    else if (options[proof.choice] !== recorded) fault = "The result is not the one that its proof chose.";
    const draw = { label, proof, seed: null, fault };
    this.draws.push(draw);
    this.#sealed.push(draw);
  }

  /** The end of one seed, which made `draws` draws, and the commitment to the next. */
  reveal({ revealed, draws, commitment }: { revealed: Revealed; draws: number; commitment: string }) {
    if (commitmentOf(revealed.seed) !== this.#commitment) {
      this.faults.push(`The seed ${revealed.seed} is not the one that was committed to.`);
    }
    if (draws !== this.#sealed.length) {
      this.faults.push(`A seed made ${draws} draws, but the history shows ${this.#sealed.length}.`);
    }
    for (const draw of this.#sealed) {
      const { entropy, nonce, among, choice } = draw.proof;
      const recomputed = choose(revealed.seed, entropy, nonce, among);
      draw.seed = revealed.seed;
      if (recomputed !== choice) draw.fault ??= `The seed chooses ${recomputed}, not ${choice}.`;
    }
    this.commit(commitment);
  }
}
