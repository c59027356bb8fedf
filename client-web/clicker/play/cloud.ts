// Keeps the game in step with the cloud save of whoever is logged in. Guests have none.

import { Refused, type Room, Store } from "@parlour/client";
import type { Clicker, View } from "@parlour/client/games/clicker";
import { messageOf } from "../../src/hooks/task.ts";
import { client } from "../../src/session/client.ts";
import { toast } from "../../src/ui/Messages.tsx";
import type { Game } from "../rules/game.ts";
import type { Read } from "../saves/format.ts";
import { mark, reconcile, toCloud } from "../saves/reconcile.ts";
import { game, keepAside, link, replace, save, seat } from "./session.ts";

const PUSH_EVERY = 20_000;

/** A cloud save that the player must choose between and this device's game. */
export interface Conflict {
  readonly view: View;
  readonly cloud: Read;
}

export const conflict = new Store<Conflict | null>(null);
export const cloudStatus = new Store<{ savedAt?: number | null; failure?: string }>({});

let room: Room<Clicker> | undefined;
let pushing: Promise<void> | undefined;
/** The revision of our last save, until the view has caught up with it. */
let awaited = 0;

export function startCloud(): void {
  client.player.subscribe(enter);
  enter();
  seat.subscribe(() => sync());
  setInterval(() => document.hidden || sync(), PUSH_EVERY);
  document.addEventListener("visibilitychange", () => document.hidden && sync());
}

/** Brings the two saves together, as far as that needs no choice. */
export async function sync({ mayPush = true } = {}): Promise<void> {
  while (pushing) await pushing;
  const view = room?.state.value.snapshot?.view;
  if (!room || !view || seat.value !== "here") return;
  // A save's confirmation can overtake the view that shows it.
  if (view.revision < awaited) return;
  awaited = 0;
  const verdict = reconcile(game.value, link.value, room.id, view);
  conflict.set(verdict.step === "ask" ? { view, cloud: verdict.cloud } : null);
  if (verdict.step === "push" && mayPush) await push(room, view.revision);
  if (verdict.step === "adopt") adopt(room, view.revision, verdict.game);
}

export async function keepThisDevice({ view, cloud }: Conflict): Promise<void> {
  if (!room) return;
  if (cloud.fault) await keepAside({ text: JSON.stringify(view.data), fault: cloud.fault, reported: true });
  // From here this device counts as having moved on from that revision, even if the push must wait for the network.
  agree(room, view.revision, "");
  conflict.set(null);
  await save();
  await sync();
}

export function keepTheCloud({ view, cloud }: Conflict): void {
  if (room && cloud.game) adopt(room, view.revision, cloud.game);
  conflict.set(null);
}

async function enter(): Promise<void> {
  const player = client.player.value;
  room?.leave();
  [room, awaited] = [undefined, 0];
  conflict.set(null);
  cloudStatus.set({});
  if (!player || player.guest) return;
  try {
    const opened = await client.create<Clicker>("clicker");
    if (client.player.value !== player) return;
    const entered = client.watch<Clicker>(opened.room);
    room = entered;
    await entered.until();
    const seen = () => {
      if (room !== entered) return;
      const { snapshot, error } = entered.state.value;
      cloudStatus.set({ savedAt: snapshot?.view.saved_at, failure: error?.message });
      // Pushing here would answer each of our own saves with another.
      sync({ mayPush: false });
    };
    entered.state.subscribe(seen);
    seen();
    await sync();
  } catch (error) {
    if (client.player.value === player) cloudStatus.set({ failure: messageOf(error) });
  }
}

function push(to: Room<Clicker>, revision: number): Promise<void> {
  const sent = game.value;
  const attempt = async () => {
    await to.act({ type: "save", revision, data: toCloud(sent, link.value) });
    if (room === to) awaited = revision + 1;
    if (seat.value === "here") agree(to, revision + 1, mark(sent));
    await save();
  };
  pushing = attempt()
    .catch((error) => {
      // After a conflict the other device's save is on its way, and is put to the player when it comes.
      if (error instanceof Refused && error.code === "save_conflict") return;
      cloudStatus.set({ ...cloudStatus.value, failure: messageOf(error) });
    })
    .finally(() => {
      pushing = undefined;
    });
  return pushing;
}

function adopt(from: Room<Clicker>, revision: number, theirs: Game): void {
  agree(from, revision, mark(theirs));
  replace(theirs);
  toast("Loaded your game from the cloud.");
}

function agree({ id }: Room<Clicker>, revision: number, at: string): void {
  link.set({ ...link.value, agreed: { room: id, revision, mark: at } });
}
