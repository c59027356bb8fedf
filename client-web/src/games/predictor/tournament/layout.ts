// Lays the knock-out ties out as a tree. Where the draw has no links, winners' names supply them.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { isLeague, roundsOf } from "./rounds.ts";
import { ENDS } from "./scores.ts";
import { type Tie, tiesOf } from "./ties.ts";

export interface Placed extends Tie {
  column: number;
  /** Counted in ties from the top. A tie sits midway between those that feed it. */
  row: number;
  feeders: Placed[];
  next?: Placed;
}

export interface Layout {
  columns: { name: string; matches: Placed[] }[];
  rows: number;
}

/** The ties of the bracket itself, and the play-offs between losers, which lead nowhere. */
export function knockOutOf(matches: readonly Fixture[]): { ties: Tie[]; playOffs: Tie[] } {
  const all = isLeague(matches) ? [] : tiesOf(matches).filter(({ first }) => !first.group);
  const beaten = new Set<string | null>();
  const playOffs = all.filter(({ first, winner }) => {
    const forLosers = ENDS.every((end) => "loser_of" in (first[`${end}_from`] ?? {}) || beaten.has(first[end]));
    for (const end of ENDS) if (winner && first[end] && first[end] !== winner) beaten.add(first[end]);
    return forLosers;
  });
  return { ties: all.filter((tie) => !playOffs.includes(tie)), playOffs };
}

/** Leaves out the first `skipped` rounds, which draws the rest closer together. */
export function layOut(ties: Tie[], skipped = 0): Layout {
  const placed = ties.map((tie): Placed => ({ ...tie, column: 0, row: 0, feeders: [] }));
  const columns = roundsOf(placed).slice(skipped);
  join(columns);

  let rows = 0;
  const place = (tie: Placed): number => {
    const fed = tie.feeders.map(place);
    tie.row = fed.length ? (Math.min(...fed) + Math.max(...fed)) / 2 : rows++;
    return tie.row;
  };
  const isLoose = (tie: Placed) => !tie.next && tie.feeders.length === 0;
  for (const tie of columns.toReversed().flatMap(({ matches }) => matches)) if (!tie.next && !isLoose(tie)) place(tie);

  for (const { matches } of columns) {
    const taken = new Set(matches.flatMap((tie) => (isLoose(tie) ? [] : [Math.floor(tie.row), Math.ceil(tie.row)])));
    let row = 0;
    for (const tie of matches.filter(isLoose)) {
      while (taken.has(row)) row++;
      tie.row = row++;
    }
    rows = Math.max(rows, row);
    matches.sort((one, other) => one.row - other.row);
  }
  return { columns, rows };
}

function join(columns: Layout["columns"]): void {
  const byId = new Map<string, Placed>();
  const lastWon = new Map<string | null, Placed>();
  columns.forEach(({ matches }, column) => {
    for (const tie of matches) {
      tie.column = column;
      for (const end of ENDS) {
        const link = tie.first[`${end}_from`];
        const feeder = link && "winner_of" in link ? byId.get(link.winner_of) : lastWon.get(tie.first[end]);
        if (!feeder || feeder.next) continue;
        feeder.next = tie;
        tie.feeders.push(feeder);
      }
    }
    for (const tie of matches) {
      for (const { id } of tie.legs) byId.set(id, tie);
      if (tie.winner) lastWon.set(tie.winner, tie);
    }
  });
}
