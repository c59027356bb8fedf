// When matches are played: their order, their dates in words, and the round whose turn it is.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { isDrawn, type Round } from "./rounds.ts";

type Timed = Pick<Fixture, "starts_at" | "date">;

const NEVER = Number.MAX_SAFE_INTEGER;

/** The start of a match's own day, if that is after its lock. An earlier day is one from before a postponement. */
function laterDay({ starts_at, date }: Timed): number | undefined {
  const day = Date.parse(`${date}T00:00`);
  return date && (starts_at === null || day > starts_at) ? day : undefined;
}

export function inOrderOfPlay(matches: readonly Fixture[]): Fixture[] {
  const timeOf = (match: Fixture) => laterDay(match) ?? match.starts_at ?? NEVER;
  return matches.toSorted((one, other) => timeOf(one) - timeOf(other));
}

export function whenOf(match: Timed): string | undefined {
  const day = laterDay(match);
  const lock = match.starts_at === null ? undefined : format(match.starts_at, { hour: "numeric", minute: "2-digit" });
  return day === undefined ? lock : `${format(day)}${lock ? ` · deadline ${lock}` : ""}`;
}

function format(at: number, time?: Intl.DateTimeFormatOptions): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(undefined, { weekday: "short", day: "numeric", month: "short", year, ...time });
}

/** The round of the `due` match that has locked already, or else locks soonest. With none due, it is the last. */
export function currentRound(rounds: Round[], due: (match: Fixture) => boolean, now: number): Round | undefined {
  const done = rounds.map(({ matches }) => matches.filter((match) => !due(match) && (match.starts_at ?? now) <= now));
  const latest = done.map((matches) => Math.max(...matches.map(({ starts_at }) => starts_at ?? 0)));
  // Whether a later round has been played without this match, which is then postponed and has no new time yet.
  const isLeftBehind = ({ starts_at }: Fixture, index: number) =>
    starts_at === null ? !!done[index + 1]?.length : latest.slice(index + 1).some((start) => start > starts_at);

  const waiting = rounds.flatMap((round, index) =>
    round.matches.filter(due).map((match) => ({ round, match, behind: isLeftBehind(match, index) })),
  );
  const timely = waiting.filter(({ behind }) => !behind);
  const lockOf = ({ locked, starts_at }: Fixture) => (locked ? 0 : (starts_at ?? NEVER));
  const [next] = (timely.length ? timely : waiting).toSorted((one, other) => lockOf(one.match) - lockOf(other.match));
  // A final often has its time long before the matches that lead to it have theirs.
  const untimed = timely.find(({ match }) => match.starts_at === null && isDrawn(match));
  return (next && !isDrawn(next.match) && untimed ? untimed : next)?.round ?? rounds.at(-1);
}
