// The game in one tab: holds it, moves it on in time, and saves it. Only the tab that was opened or shown last plays.

import { type Readable, Store } from "@parlour/client";
import { type Game, newGame } from "../rules/game.ts";
import { type Absence, comeBack, play } from "../rules/time.ts";
import type { Damaged, Device } from "../saves/device.ts";
import { newLink } from "../saves/reconcile.ts";

const SAVE_EVERY = 3_000;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK = 5_000;
const WORTH_REPORTING = 60_000;
/** How long another tab gets to save before this one takes over. */
const HANDOVER = 150;

/** What a session needs of its browser. */
export interface Tab {
  readonly hidden: Readable<boolean>;
  /** Reaches the browser's other tabs. */
  readonly channel: { postMessage(data: string): void; onmessage: ((event: MessageEvent) => void) | null };
  openDevice(): Promise<Device>;
}

export class Session {
  readonly game = new Store(newGame(Date.now()));
  readonly link = new Store(newLink());
  readonly seat = new Store<"waiting" | "here" | "elsewhere">("waiting");
  /** Time away that has been credited and is yet to be reported. */
  readonly absence = new Store<Absence | null>(null);
  readonly damaged = new Store<Damaged[]>([]);
  /** Whether the last attempt to save on this device failed. */
  readonly unsaved = new Store(false);

  #device: Device | undefined;
  #tickedAt = 0;
  #savedAt = 0;
  #handedOver = () => {};

  constructor(private readonly tab: Tab) {
    tab.channel.onmessage = ({ data }) => (data === "wanted" ? this.#handOver() : this.#handedOver());
    tab.hidden.subscribe((hidden) => {
      if (hidden) this.save();
      else if (this.seat.value === "here") this.#creditAbsence();
      else if (this.seat.value === "elsewhere") this.playHere();
    });
  }

  async playHere(): Promise<void> {
    this.seat.set("waiting");
    this.tab.channel.postMessage("wanted");
    const handover = new Promise<void>((resolve) => {
      this.#handedOver = resolve;
      setTimeout(resolve, HANDOVER);
    });
    try {
      const device = this.#device ?? (await this.tab.openDevice());
      await handover;
      const taken = await device.take();
      // Set only now, so that a save which could not be read is never written over.
      this.#device = device;
      this.game.set(taken.game ?? newGame(Date.now()));
      this.link.set(taken.link);
      this.damaged.set(await device.damaged());
    } catch {
      this.#device = undefined;
    }
    this.seat.set("here");
    if (!this.tab.hidden.value) this.#creditAbsence();
  }

  /** Lets the time since the last tick pass, if this tab is playing and in view. */
  tick(): void {
    if (this.seat.value !== "here" || this.tab.hidden.value) return;
    const [now, elapsed] = [Date.now(), performance.now() - this.#tickedAt];
    // `performance.now()` stands still while some devices sleep, so the time of day is checked too.
    if (Math.max(elapsed, now - this.game.value.seenAt) > LONGEST_TICK) {
      this.#creditAbsence();
      return;
    }
    this.#tickedAt += elapsed;
    this.game.set(play(this.game.value, elapsed, now));
    if (this.#tickedAt - this.#savedAt >= SAVE_EVERY) this.save();
  }

  /** Makes a move, and says whether the rules allowed it. Without `storing` only the journal has it until the next save. */
  perform(move: (game: Game) => Game, { storing = true } = {}): boolean {
    if (this.seat.value !== "here") return false;
    const [before, after] = [this.game.value, move(this.game.value)];
    if (after === before) return false;
    this.game.set(after);
    if (storing) this.save();
    else this.#device?.note(after, this.link.value);
    return true;
  }

  /** Swaps in another game, and credits the time since it was saved. */
  replace(other: Game): void {
    this.absence.set(null);
    this.game.set(other);
    this.#creditAbsence();
  }

  /** The game outlasts a reload as soon as this is called, and a crash of the browser once it resolves. */
  async save(): Promise<void> {
    if (this.seat.value !== "here") return;
    this.#savedAt = performance.now();
    const held = await this.#device?.write(this.game.value, this.link.value).catch(() => undefined);
    this.unsaved.set(held === undefined);
    if (held === false && this.seat.value === "here") this.#standDown();
  }

  async keepAside(found: Damaged): Promise<void> {
    await this.#device?.keepAside(found);
    this.damaged.set([...this.damaged.value.filter(({ text }) => text !== found.text), found]);
  }

  async discard(found: Damaged): Promise<void> {
    await this.#device?.discard(found);
    this.damaged.set(this.damaged.value.filter(({ text }) => text !== found.text));
  }

  async #handOver(): Promise<void> {
    if (this.seat.value !== "here") return;
    const saved = this.save();
    this.#standDown();
    await saved;
    this.tab.channel.postMessage("handed over");
  }

  #standDown(): void {
    this.absence.set(null);
    this.seat.set("elsewhere");
  }

  /** The credit and the time that it runs to are one save, so no reload can get one without the other. */
  #creditAbsence(): void {
    const [back, away] = comeBack(this.game.value, Date.now());
    this.#tickedAt = performance.now();
    this.game.set(back);
    if (away.away >= WORTH_REPORTING && away.earned.gt(0)) this.absence.set(away);
    this.save();
  }
}
