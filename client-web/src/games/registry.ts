// The games of this app. Each has a folder here, with `card.tsx` for the home page and `index.tsx` for its own pages.

import type { Game } from "@parlour/client";
import type { FunctionComponent } from "preact";
import type { LiveRoom } from "../hooks/live.ts";

/** In the order of the home page. */
export const KINDS = ["tictactoe", "sweepstake", "predictor", "flipbet", "clicker"];

export interface RoomProps<G extends Game> {
  room: LiveRoom<G>;
  /** What follows `r/ROOM/` in the path, or in an embed the `screen` parameter. Empty for the main page. */
  page: string;
}

/** What a game's `index.tsx` exports. Each page renders its own `Page`, but for an embed. */
export interface Pages {
  /** At `new/KIND` and `play/KIND`. Its `name` is the kind. */
  Start: FunctionComponent<{ name: string }>;
  Room: FunctionComponent<RoomProps<never>>;
  /** At `embed/ROOM`, without the site's header and footer. Where it is missing, `Room` is shown. */
  Embed?: FunctionComponent<RoomProps<never>>;
  /**
   * Gives a room chat and reactions. Null for a room of one player; otherwise any text that changes when the viewer
   * takes or leaves a place in it.
   */
  partIn?(room: LiveRoom<never>): string | null;
}

const pages = import.meta.glob<Pages>("./*/index.tsx");

/** A game that has no folder here is taken to be played at a table. */
export function loadPages(kind: string): Promise<Pages> {
  return pages[`./${kind}/index.tsx`]?.() ?? import("../tables/index.tsx");
}
