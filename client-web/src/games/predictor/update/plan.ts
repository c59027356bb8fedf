// Works out what a newer file would change in a pool. Matches are paired by their two sides and the nearest date,
// never by row or id. Each result can name the sides of a later match, so pairing goes on until nothing more fits.

import type { Fixture, Match, MatchChange, MatchResult, Side } from "@parlour/client/games/predictor";
import { freeId, groupBy, sourceOf } from "../tournament/rounds.ts";
import { ENDS, sameScore, turnedRound } from "../tournament/scores.ts";
import type { Aliases } from "./names.ts";
import { asMatch, cheapest, daysApart, type Named, named, wonBy } from "./sides.ts";

/** Further apart than this, two meetings of the same sides may be two matches. */
const SAME_MATCH_DAYS = 3;
/** A second meeting this soon after a drawn tie is its replay, whatever the file calls the round. */
const REPLAY_DAYS = 21;

export interface Step extends Named {
  change: MatchChange;
  /** Missing for a new match. */
  before?: Fixture;
}

export interface Plan {
  /** What changes in the pool's own matches, and their replays. */
  steps: Step[];
  /** The file's matches that fit none of the pool's. */
  additions: Step[];
  unchanged: number;
}

interface Pairing {
  /** In the file. */
  one: Named;
  /** In the pool. */
  other: Named;
  turned: boolean;
  cost: number;
}

export function planUpdate(fixtures: readonly Fixture[], file: readonly Match[], aliases: Aliases): Plan {
  const alias = (name: string | null) => name && (aliases.get(name) ?? name);
  const incoming = named(file).map(({ match, home, away }) => ({ match, home: alias(home), away: alias(away) }));
  const draft = new Draft(fixtures, incoming);
  while (draft.pair(sameSides) || draft.addReplays() || draft.pair(undrawnSlots));
  const ownChanges = new Set(draft.changes.keys());
  const unchanged = draft.placed.size - ownChanges.size;
  draft.addTheRest();

  const before = new Map(fixtures.map((fixture) => [fixture.id, fixture]));
  const all = named(draft.matches).flatMap((sides) => {
    const change = draft.changes.get(sides.match.id);
    return change ? [{ ...sides, change, before: before.get(change.id) }] : [];
  });
  const isOwn = ({ change }: Step) => ownChanges.has(change.id);
  return { steps: all.filter(isOwn), additions: all.filter((step) => !isOwn(step)), unchanged };
}

/** The pool as the file would leave it. */
class Draft {
  readonly matches: Match[];
  readonly changes = new Map<string, MatchChange>();
  /** From an id in the file to the match that it is in the pool. */
  readonly placed = new Map<string, Match>();
  readonly #incoming: Named[];
  readonly #locked: Set<string>;
  /** The pool's name for each of the file's rounds. */
  readonly #rounds = new Map<string, string>();

  constructor(fixtures: readonly Fixture[], incoming: Named[]) {
    this.matches = fixtures.map(asMatch);
    this.#incoming = incoming;
    this.#locked = new Set(fixtures.filter(({ locked }) => locked).map(({ id }) => id));
  }

  /** Tells whether anything was paired. */
  pair(candidates: (file: Named[], pool: Named[]) => Pairing[]): boolean {
    const taken = new Set(this.placed.values());
    const free = named(this.matches).filter(({ match }) => !taken.has(match));
    const pairings = cheapest(candidates(this.#waiting(), free));
    for (const pairing of pairings) this.#merge(pairing);
    return pairings.length > 0;
  }

  /** A replay is added at once, since it may settle who plays in a match that the pool already has. */
  addReplays(): boolean {
    const replayed = new Set(this.matches.map(({ replay_of }) => replay_of));
    const level = named(this.matches).filter(({ match }) => {
      return match.result && !wonBy(match.result) && !match.group && !replayed.has(match.id);
    });
    const replays = this.#waiting().flatMap((one) => {
      const drawn = level.find(
        (other) => isNamed(one) && pairKey(one) === pairKey(other) && isWithin(REPLAY_DAYS, one, other),
      );
      const original = this.placed.get(one.match.replay_of ?? "") ?? drawn?.match;
      return original ? [{ one, other: original, cost: 0 }] : [];
    });
    for (const { one, other } of cheapest(replays)) this.#add(one, { replay_of: other.id, round: other.round });
    return replays.length > 0;
  }

  addTheRest(): void {
    for (const one of this.#waiting()) this.#add(one, { replay_of: this.placed.get(one.match.replay_of ?? "")?.id });
  }

  #waiting(): Named[] {
    return this.#incoming.filter(({ match }) => !this.placed.has(match.id));
  }

  #merge({ one, other, turned }: Pairing): void {
    const [news, old] = [one.match, other.match];
    const change: Partial<Match> = {};
    const sides = turned ? { home: one.away, away: one.home } : one;
    for (const end of ENDS) if (old[end] === null && sides[end]) change[end] = sides[end];
    const result = news.result && (turned ? turnedRound(news.result) : news.result);
    if (result && !agrees(result, old.result)) change.result = result;
    if (!result && !this.#locked.has(old.id)) {
      if (news.starts_at !== null && news.starts_at !== old.starts_at) change.starts_at = news.starts_at;
      if (news.date && news.date !== old.date) change.date = news.date;
    }
    if (news.final && !this.#hasFinal()) change.final = true;
    if (Object.keys(change).length > 0) this.changes.set(old.id, { id: old.id, ...change });
    this.placed.set(news.id, Object.assign(old, change));
    this.#rounds.set(news.round, old.round);
  }

  #add(one: Named, fields: Partial<Match>): void {
    const match: Match = {
      ...one.match,
      id: freeId(this.matches),
      round: this.#rounds.get(one.match.round) ?? one.match.round,
      home: one.home ?? this.#relinked(one.match.home),
      away: one.away ?? this.#relinked(one.match.away),
      final: (one.match.final && !this.#hasFinal()) || undefined,
      ...fields,
    };
    this.matches.push(match);
    this.changes.set(match.id, match);
    this.placed.set(one.match.id, match);
  }

  #relinked(side: Side | null): Side | null {
    if (side === null || typeof side === "string") return side;
    const id = this.placed.get(sourceOf(side))?.id;
    if (id === undefined) return null;
    return "winner_of" in side ? { winner_of: id } : { loser_of: id };
  }

  #hasFinal(): boolean {
    return this.matches.some((match) => match.final);
  }
}

const isNamed = ({ home, away }: Named) => home !== null && away !== null;
const isSameRound = (one: Named, other: Named) => one.match.round === other.match.round;
const pairKey = ({ home, away }: Named) => [home, away].sort().join("\n");

/** In the same round, or else fewer than this many days apart. */
function isWithin(days: number, one: Named, other: Named): boolean {
  return isSameRound(one, other) || (daysApart(one.match, other.match) ?? days) < days;
}

/** Sides in common decide, and then the date. The rest only breaks ties, as where there are no dates. */
function pairing(one: Named, other: Named, turned: boolean): Pairing {
  const differences = [turned, !isSameRound(one, other), !one.match.replay_of !== !other.match.replay_of];
  const cost = (daysApart(one.match, other.match) ?? SAME_MATCH_DAYS) + differences.filter(Boolean).length / 1000;
  const common = ENDS.filter((end) => one[end] !== null && (one[end] === other.home || one[end] === other.away));
  return { one, other, turned, cost: cost - 1000 * common.length };
}

function sameSides(file: Named[], pool: Named[]): Pairing[] {
  const byPair = groupBy(pool.filter(isNamed), pairKey);
  const all = file.flatMap((one) => {
    return (byPair.get(pairKey(one)) ?? []).map((other) => pairing(one, other, one.home !== other.home));
  });
  // A replay or a return match must not overwrite the result of the first meeting.
  return all.filter(({ one, other, turned }) => {
    const later = (daysApart(one.match, other.match) ?? 0) > SAME_MATCH_DAYS && (turned || !isSameRound(one, other));
    const result = one.match.result && (turned ? turnedRound(one.match.result) : one.match.result);
    return !later || !other.match.result || (result && agrees(result, other.match.result));
  });
}

/** Pairs matches whose sides one or the other does not know yet, by their time or else their round. */
function undrawnSlots(file: Named[], pool: Named[]): Pairing[] {
  const all = file.flatMap((one) => {
    const near = pool.filter((other) => {
      const open = !(isNamed(one) && isNamed(other)) && !one.match.group === !other.match.group;
      return open && isWithin(1, one, other);
    });
    return near.flatMap((other) => [pairing(one, other, false), pairing(one, other, true)]);
  });
  return all.filter(({ one, other, turned }) =>
    ENDS.every((end) => {
      const name = turned === (end === "home") ? one.away : one.home;
      return name === null || name === other[end] || other.match[end] === null;
    }),
  );
}

/** A file that lacks the score after 90 minutes, or that of a retirement, does not contradict it. */
function agrees(news: MatchResult, old: MatchResult | undefined): boolean {
  const scores = (["score", "regular", "shootout"] as const).every(
    (key) => !news[key] || sameScore(news[key], old?.[key]),
  );
  return !!old && scores && (news.status ?? "played") === (old.status ?? "played") && wonBy(news) === wonBy(old);
}
