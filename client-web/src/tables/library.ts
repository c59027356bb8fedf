// What the site says of its table games.

import type { TableGame, TableGames } from "@parlour/client/wire/library";
import type { Loaded } from "../hooks/index.ts";
import { useLastGood, useRecovering } from "../hooks/load.ts";
import { client } from "../session/client.ts";
import { find } from "../session/find.ts";

/** Where a version's page and its files are. */
export function folderOf(kind: string, version: string): string {
  return `games/${encodeURIComponent(kind)}/${encodeURIComponent(version)}/`;
}

/** Those that take new tables. */
export async function listGames(): Promise<TableGame[]> {
  return (await client.http<TableGames>("api/games")).games;
}

/** The newest version unless one is given. Null for a game that is not played at a table. */
export function findGame(kind: string, version?: string | null): Promise<TableGame | null> {
  const query = version ? `?version=${encodeURIComponent(version)}` : "";
  return find<TableGame>(`api/games/${encodeURIComponent(kind)}${query}`);
}

export function useGame(kind: string, version?: string | null): Loaded<TableGame | null> {
  return useLastGood(useRecovering(client, () => findGame(kind, version), [kind, version]));
}

/** "2 players", or "2 to 6 players". */
export function playersOf({ min_seats: least, max_seats: most }: TableGame): string {
  if (least === most) return most === 1 ? "1 player" : `${most} players`;
  return `${least} ${most === least + 1 ? "or" : "to"} ${most} players`;
}
