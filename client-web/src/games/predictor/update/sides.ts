// Puts a file's matches and a pool's in one form, with every side named as far as results allow.

import type { End, Fixture, Match, MatchResult, Side } from "@parlour/client/games/predictor";
import { groupBy, sourceOf } from "../tournament/rounds.ts";
import { ahead, opposite } from "../tournament/scores.ts";

const DAY = 86_400_000;

export interface Named extends Record<End, string | null> {
  match: Match;
}

/** A pool's match as the organiser gave it. */
export function asMatch(fixture: Fixture): Match {
  const { id, round, starts_at, date, group, replay_of, final, result } = fixture;
  const [home, away] = [fixture.home_from ?? fixture.home, fixture.away_from ?? fixture.away];
  return { id, round, home, away, starts_at, date, group, replay_of, final, result: result ?? undefined };
}

export function wonBy(result: MatchResult | undefined): End | undefined {
  return result?.status === "void" ? undefined : (result?.winner ?? ahead(result?.score) ?? ahead(result?.shootout));
}

/** Follows links as the server does. Neither a pool nor the importer gives a cycle. */
export function named(matches: readonly Match[]): Named[] {
  const byId = new Map(matches.map((match) => [match.id, match]));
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

/** Undefined where either has no date. A day is trusted before a time, which may be no more than a round's lock. */
export function daysApart(one: Match, other: Match): number | undefined {
  const [a, b] = [one, other].map(({ date, starts_at }) => (date ? Date.parse(`${date}T12:00Z`) : starts_at));
  return typeof a === "number" && typeof b === "number" ? Math.abs(a - b) / DAY : undefined;
}

/** Takes the cheapest pairs first, and each item at most once. */
export function cheapest<Pair extends { one: unknown; other: unknown; cost: number }>(pairs: Pair[]): Pair[] {
  const [ones, others] = [new Set<unknown>(), new Set<unknown>()];
  return pairs
    .toSorted((a, b) => a.cost - b.cost)
    .filter(({ one, other }) => !ones.has(one) && !others.has(other) && ones.add(one) && others.add(other));
}
