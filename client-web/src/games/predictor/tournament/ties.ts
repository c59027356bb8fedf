// Reads the list of matches as ties, and the paths that sides take through them.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { groupBy, roundsOf } from "./rounds.ts";

/** A match with its second leg and its replays, in order. */
export interface Tie {
  first: Fixture;
  /** That of `first`. A file may put a replay in another. */
  round: string;
  legs: Fixture[];
  /** Null while it is undecided. */
  winner: string | null;
}

export function tiesOf(matches: readonly Fixture[]): Tie[] {
  const following = groupBy(matches, ({ replay_of, second_leg_of }) => replay_of ?? second_leg_of);
  return (following.get(undefined) ?? []).map((first) => {
    const legs = [first];
    for (const leg of legs) legs.push(...(following.get(leg.id) ?? []));
    return { first, round: first.round, legs, winner: winnerOf(legs) };
  });
}

function winnerOf(legs: Fixture[]): string | null {
  for (const leg of legs.toReversed()) {
    // No match before a second leg decides anything by itself.
    if (leg.second_leg_of) return leg.through ? leg[leg.through] : null;
    if (leg.winner) return leg[leg.winner];
  }
  return null;
}

/** Every match of one side, round by round, with the matches of a tie together. */
export function pathOf(name: string, matches: readonly Fixture[]): Fixture[] {
  const inOrder = roundsOf(tiesOf(matches));
  const legs = inOrder.flatMap((round) => round.matches.flatMap((tie) => tie.legs));
  return legs.filter(({ home, away }) => home === name || away === name);
}
