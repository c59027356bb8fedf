// Follows a room or a board for as long as a component is shown.

import type { Acted, BoardState, Client, Game, Player, Presence, Refused, Snapshot } from "@parlour/client";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { client as ownClient } from "../session/client.ts";
import { clientFor, formerGuests } from "../session/guests.ts";
import { publicLink } from "../session/site-root.ts";
import { useStore } from "./store.ts";

export interface LiveRoom<G extends Game = Game> extends Snapshot<G> {
  id: string;
  /** The link to share. */
  url: string;
  player: Player;
  /** The connection of `player`. Use it for the room's HTTP routes and its board. */
  client: Client;
  presence: Presence | undefined;
  act(action: G["action"]): Promise<Acted<G["outcome"]>>;
}

/** Gives neither while the room is loading. Asking for `talk` now saves fetching the view again to add it later. */
export function useRoom<G extends Game>(
  id: string,
  { talk = false, client = clientFor(id) } = {},
): { room?: LiveRoom<G>; error?: Refused } {
  useStore(formerGuests);
  const watched = useMemo(() => client.watch<G>(id, { talk }), [client, id, talk]);
  useLayoutEffect(() => watched.leave, [watched]);
  const { snapshot, presence, error } = useStore(watched.state);
  const player = useStore(client.player);
  if (!snapshot || !player) return { error };
  return { room: { ...snapshot, id, url: publicLink(`r/${id}`), player, client, presence, act: watched.act } };
}

export function useBoard(board: string, { top = 10, around = 2, client = ownClient } = {}): BoardState {
  const followed = useMemo(() => client.follow(board, { top, around }), [client, board, top, around]);
  useLayoutEffect(() => followed.leave, [followed]);
  return useStore(followed.state);
}
