// Decides what to do about this device's game and the cloud's. Neither replaces moves in the other unasked.

import { newKey } from "@parlour/client";
import type { View } from "@parlour/client/games/clicker";
import { type Game, moves } from "../rules/game.ts";
import { fromSave, type Read, toSave } from "./format.ts";

/** What this device knows of the cloud. */
export interface Link {
  /** Goes into each cloud save, so that one whose confirmation was lost is still known for our own. */
  readonly device: string;
  /** The last time that the two were the same. */
  readonly agreed?: { readonly room: string; readonly revision: number; readonly mark: string };
}

export type Verdict = { step: "rest" | "push" } | { step: "adopt"; game: Game } | { step: "ask"; cloud: Read };

export function newLink(): Link {
  return { device: newKey() };
}

/** Changes when the player does anything, or the game is replaced by another. */
export function mark(game: Game): string {
  return `${game.startedAt}:${moves(game)}`;
}

export function toCloud(game: Game, { device }: Link): Record<string, unknown> {
  return { ...toSave(game), device };
}

export function reconcile(local: Game, link: Link, room: string, { revision, data }: View): Verdict {
  const agreed = link.agreed?.room === room ? link.agreed : undefined;
  const moved = agreed ? mark(local) !== agreed.mark : moves(local) > 0;
  if (!data) return { step: moves(local) > 0 ? "push" : "rest" };
  if (agreed?.revision === revision) return { step: moved ? "push" : "rest" };
  // A lower revision means that the server was restored from a backup.
  const onward = revision > (agreed?.revision ?? 0);
  const [elsewhere, ours] = [link.agreed && !agreed, data.device === link.device];
  if (ours && !elsewhere) return { step: "push" };
  const cloud = fromSave(data);
  return cloud.game && onward && !moved ? { step: "adopt", game: cloud.game } : { step: "ask", cloud };
}
