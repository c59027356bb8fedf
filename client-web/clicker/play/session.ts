// The game in this tab: holds it, moves it on in time, and saves it. Only the tab that was opened or shown last plays.

import { Store } from "@parlour/client";
import { siteRoot } from "../../src/session/site-root.ts";
import { type Game, newGame } from "../rules/game.ts";
import { type Absence, comeBack, play } from "../rules/time.ts";
import { type Damaged, Device } from "../saves/device.ts";
import { newLink } from "../saves/reconcile.ts";

const TICK = 60;
const SAVE_EVERY = 3_000;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK = 5_000;
const WORTH_REPORTING = 60_000;
/** How long another tab gets to save before this one takes over. */
const HANDOVER = 150;
const NAME = `code-clicker:${new URL(siteRoot).pathname}`;

export const game = new Store(newGame(Date.now()));
export const link = new Store(newLink());
export const seat = new Store<"waiting" | "here" | "elsewhere">("waiting");
/** Time away that has been credited and is yet to be reported. */
export const absence = new Store<Absence | null>(null);
export const damaged = new Store<Damaged[]>([]);
/** Whether the last attempt to save on this device failed. */
export const unsaved = new Store(false);

const tabs = new BroadcastChannel(NAME);
let device: Device | undefined;
let ticker: ReturnType<typeof setInterval> | undefined;
let [tickedAt, savedAt] = [0, 0];
let handedOver = () => {};

export async function start(): Promise<void> {
  tabs.onmessage = ({ data }) => (data === "wanted" ? handOver() : handedOver());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) rest();
    else if (seat.value === "here") resume();
    else if (seat.value === "elsewhere") playHere();
  });
  addEventListener("pagehide", rest);
  await playHere();
}

export async function playHere(): Promise<void> {
  seat.set("waiting");
  tabs.postMessage("wanted");
  const handover = new Promise<void>((resolve) => {
    handedOver = resolve;
    setTimeout(resolve, HANDOVER);
  });
  try {
    const opened = device ?? (await Device.open(NAME));
    await handover;
    const taken = await opened.take();
    // Set only now, so that a save which could not be read is never written over.
    device = opened;
    game.set(taken.game ?? newGame(Date.now()));
    link.set(taken.link);
    damaged.set(await device.damaged());
  } catch {
    device = undefined;
  }
  seat.set("here");
  if (!document.hidden) resume();
}

/** Makes a move, and says whether the rules allowed it. All but taps are saved at once. */
export function perform(move: (game: Game) => Game, { saving = true } = {}): boolean {
  if (seat.value !== "here") return false;
  const [before, after] = [game.value, move(game.value)];
  game.set(after);
  if (saving && after !== before) save();
  return after !== before;
}

/** Swaps in another game, and credits the time since it was saved. */
export function replace(other: Game): void {
  absence.set(null);
  game.set(other);
  creditAbsence();
}

export async function save(): Promise<void> {
  if (seat.value !== "here") return;
  savedAt = performance.now();
  const held = await device?.write(game.value, link.value).catch(() => undefined);
  unsaved.set(held === undefined);
  if (held === false) standDown();
}

export async function keepAside(found: Damaged): Promise<void> {
  await device?.keepAside(found);
  damaged.set([...damaged.value.filter(({ text }) => text !== found.text), found]);
}

export async function discard(found: Damaged): Promise<void> {
  await device?.discard(found);
  damaged.set(damaged.value.filter(({ text }) => text !== found.text));
}

function resume(): void {
  creditAbsence();
  ticker ??= setInterval(tick, TICK);
}

function rest(): Promise<void> {
  stopTicking();
  return save();
}

function stopTicking(): void {
  clearInterval(ticker);
  ticker = undefined;
}

async function handOver(): Promise<void> {
  if (seat.value !== "here") return;
  const saved = rest();
  standDown();
  await saved;
  tabs.postMessage("handed over");
}

function standDown(): void {
  stopTicking();
  absence.set(null);
  seat.set("elsewhere");
}

function tick(): void {
  const [now, elapsed] = [Date.now(), performance.now() - tickedAt];
  // The steady clock stands still while some devices sleep, so the other is asked too.
  if (Math.max(elapsed, now - game.value.seenAt) > LONGEST_TICK) {
    creditAbsence();
    return;
  }
  tickedAt += elapsed;
  game.set(play(game.value, elapsed, now));
  if (tickedAt - savedAt >= SAVE_EVERY) save();
}

/** The credit and the time that it runs to are one save, so no reload can get one without the other. */
function creditAbsence(): void {
  const [back, away] = comeBack(game.value, Date.now());
  tickedAt = performance.now();
  game.set(back);
  if (away.away >= WORTH_REPORTING && away.earned.gt(0)) absence.set(away);
  save();
}
