// Names the sides of a file's matches as far as its results allow, before there is a pool to do so.

import type { End, Match, MatchResult, Side } from "@parlour/client/games/predictor-latest";
import { groupBy, sourceOf } from "../tournament/rounds.ts";
import { ahead, opposite } from "../tournament/scores.ts";

interface Named extends Record<End, string | null> {
  match: Match;
}

function wonBy(result: MatchResult | undefined): End | undefined {
  return result?.status === "void" ? undefined : (result?.winner ?? ahead(result?.score) ?? ahead(result?.shootout));
}

/** A tie over two legs names nobody here, since it hangs on the pool's rules. The importer gives no cycle. */
export function named(matches: readonly Match[]): Named[] {
  const legs = new Set(matches.flatMap(({ id, second_leg_of }) => (second_leg_of ? [id, second_leg_of] : [])));
  const byId = new Map(matches.filter(({ id }) => !legs.has(id)).map((match) => [match.id, match]));
  const replays = groupBy(matches, ({ replay_of }) => replay_of);
  const known = new Map<Match, Named>();

  const decider = (match: Match): Match | undefined =>
    replays.get(match.id)?.map(decider).findLast(Boolean) ?? (wonBy(match.result) && match);

  function nameOf(side: Side | null): string | null {
    if (side === null || typeof side === "string") return side;
    const source = byId.get(sourceOf(side));
    const decided = source && decider(source);
    const winner = wonBy(decided?.result);
    return decided && winner ? sidesOf(decided)["winner_of" in side ? winner : opposite(winner)] : null;
  }

  function sidesOf(match: Match): Named {
    const sides = known.get(match) ?? { match, home: nameOf(match.home), away: nameOf(match.away) };
    known.set(match, sides);
    return sides;
  }
  return matches.map(sidesOf);
}
