import type { Proof } from "@parlour/client/wire/fair";
import { expect, test } from "vitest";
import { Audit } from "./audit.ts";

// The published example of fair chance.
const seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const commitment = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd";
const proofs: Proof[] = [2, 32, 37, 23].map((choice, nonce) => ({
  commitment,
  entropy: "abc",
  nonce,
  among: 39,
  choice,
}));
const options = Array.from({ length: 39 }, (_, option) => option);

function faults(drawn: Proof[], { revealed = seed, recorded = (proof: Proof) => proof.choice } = {}): string[] {
  const audit = new Audit();
  audit.commit(commitment);
  for (const proof of drawn) audit.draw("a draw", proof, options, recorded(proof));
  audit.reveal({ revealed: { commitment, seed: revealed }, draws: 4, commitment: "next" });
  return [...audit.faults, ...audit.draws.flatMap((draw) => draw.fault ?? [])];
}

const altered = (change: Partial<Proof>) =>
  proofs.map((proof) => (proof.nonce === 1 ? { ...proof, ...change } : proof));

test("the published example recomputes", () => {
  expect(faults(proofs)).toEqual([]);
});

test("an altered proof is found", () => {
  expect(faults(altered({ choice: 5 }))).toEqual(["The seed chooses 32, not 5."]);
  expect(faults(altered({ among: 38 }))).toEqual(["It was among 38, but there were 39."]);
  expect(faults(altered({ commitment: "other" }))).toEqual(["It names a seed other than the one committed to."]);
});

test("a result that differs from its proof is found", () => {
  const recorded = (proof: Proof) => (proof.nonce === 3 ? 0 : proof.choice);
  expect(faults(proofs, { recorded })).toEqual(["The result is not the one that its proof chose."]);
});

test("a skipped draw is found, also when it was the last", () => {
  expect(faults(proofs.filter((proof) => proof.nonce !== 1))).toContain("It is draw 2 of its seed, where 1 was next.");
  expect(faults(proofs.slice(0, 3))).toEqual(["A seed made 4 draws, but the history shows 3."]);
});

test("a wrong seed is found", () => {
  const revealed = "ff".repeat(32);
  expect(faults(proofs, { revealed })).toContain(`The seed ${revealed} is not the one that was committed to.`);
});
