// Reads the list of matches as rounds, ties and the paths that sides take through them.

import type { End, Fixture, Link } from "@parlour/client/games/predictor";

export interface Round<Match = Fixture> {
  name: string;
  matches: Match[];
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function roundsOf<Match extends { round: string }>(matches: readonly Match[]): Round<Match>[] {
  return [...groupBy(matches, ({ round }) => round)].map(([name, matches]) => ({ name, matches }));
}

/** Files often give a round a bare number, or no name. */
export function roundLabel(name: string): string {
  return /^\d+$/.test(name) ? `Round ${name}` : name.charAt(0).toUpperCase() + name.slice(1) || "Matches";
}

/** The first round with a match that passes `test`, or else the last. */
export function firstRound(rounds: Round[], test: (match: Fixture) => boolean): Round | undefined {
  return rounds.find(({ matches }) => matches.some(test)) ?? rounds.at(-1);
}

export function sourceOf(link: Link): string {
  return "winner_of" in link ? link.winner_of : link.loser_of;
}

/** A side's name, or what is known of it so far. */
export function sideLabel(match: Fixture, end: End, all: readonly Fixture[]): string {
  const [name, link] = [match[end], match[`${end}_from`]];
  if (name || !link) return name ?? "To be drawn";
  const source = all.find(({ id }) => id === sourceOf(link));
  const from = source?.home && source.away ? `${source.home} v ${source.away}` : `match ${sourceOf(link)}`;
  return `${"winner_of" in link ? "Winner" : "Loser"} of ${from}`;
}

export function matchLabel(match: Fixture, all: readonly Fixture[]): string {
  return `${sideLabel(match, "home", all)} v ${sideLabel(match, "away", all)}`;
}

export function namesIn(matches: readonly Pick<Fixture, End>[]): string[] {
  const names = new Set(matches.flatMap(({ home, away }) => [home, away]));
  return [...names].filter((name) => name !== null).sort(new Intl.Collator().compare);
}

/** A match with its replays, in order. */
export interface Tie {
  first: Fixture;
  legs: Fixture[];
  /** Null while it is undecided. */
  winner: string | null;
}

export function tiesOf(matches: readonly Fixture[]): Tie[] {
  const replays = groupBy(matches, ({ replay_of }) => replay_of);
  return (replays.get(undefined) ?? []).map((first) => {
    const legs = [first];
    for (const leg of legs) legs.push(...(replays.get(leg.id) ?? []));
    const decider = legs.findLast(({ winner }) => winner);
    return { first, legs, winner: decider?.winner ? decider[decider.winner] : null };
  });
}

/** Every match of one side, round by round, with each replay after the match that it replays. */
export function pathOf(name: string, matches: readonly Fixture[]): Fixture[] {
  const inOrder = roundsOf(tiesOf(matches).map((tie) => ({ ...tie, round: tie.first.round })));
  const legs = inOrder.flatMap((round) => round.matches.flatMap((tie) => tie.legs));
  return legs.filter(({ home, away }) => home === name || away === name);
}

/** An id for one more match. */
export function freeId(matches: readonly { id: string }[]): string {
  const ids = new Set(matches.map(({ id }) => id));
  let number = ids.size + 1;
  while (ids.has(String(number))) number++;
  return String(number);
}
