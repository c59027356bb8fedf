// How far one side has come, in words.

import type { Fixture, View } from "@parlour/client/games/predictor-latest";
import { knockOutOf } from "./layout.ts";
import { groupLabel, roundLabel, roundsOf } from "./rounds.ts";
import { pathOf } from "./ties.ts";

export function fateOf(name: string, { champion, matches }: Pick<View, "champion" | "matches">): string {
  if (champion === name) return "Champion";
  const { ties } = knockOutOf(matches);
  const last = ties.findLast(({ first }) => first.home === name || first.away === name);
  if (last?.winner && last.winner !== name) return `Out to ${last.winner} (${roundLabel(last.round)})`;
  if (last?.winner) return `Through (${roundLabel(last.round)})`;
  const path = pathOf(name, matches);
  if (last || path.some(({ result }) => !result)) return "Still to play";
  const group = path.at(-1)?.group;
  if (group && (champion || isFull(ties.map(({ first }) => first)))) return `Out in ${groupLabel(group)}`;
  return champion ? "No more matches" : "No more matches so far";
}

/** Whether every place in a knock-out is taken. A round has places for byes if the one before cannot fill it. */
function isFull(ties: Fixture[]): boolean {
  const rounds = roundsOf(ties).map(({ matches }) => matches);
  const isFed = (round: Fixture[], index: number) => 2 * round.length <= (rounds[index - 1]?.length ?? 0);
  const isSet = (tie: Fixture) => (tie.home ?? tie.home_from) && (tie.away ?? tie.away_from);
  return rounds.length > 0 && rounds.every((round, index) => isFed(round, index) || round.every(isSet));
}
