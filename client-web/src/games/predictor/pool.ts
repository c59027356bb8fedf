// A pool as its pages hold it: the room, its addresses, and what can be asked of it.

import type {
  Action,
  GivenAnswer,
  Match,
  MatchPicks,
  MemberPicks,
  Plan,
  Predictor,
  Standings,
  Table,
  Waiting,
} from "@parlour/client/games/predictor-latest";
import type { Page } from "@parlour/client/wire/membership";
import type { LiveRoom } from "../../hooks/index.ts";
import { counted } from "../../ui/index.ts";

export type Pool = LiveRoom<Predictor>;

export interface PoolProps {
  pool: Pool;
}

/** What anyone may see of one member's play. */
export type Sheet = MemberPicks & { jokers: string[]; answers: Record<string, string> };

interface Answers {
  compare_file: { plan: Plan };
  member_picks: Sheet;
  match_picks: MatchPicks & { jokers: number[] };
  question_answers: { answers: GivenAnswer[]; next: number | null };
  table: { table: Table };
  removed_matches: { removed: Match[] };
  standings: Standings;
  yet_to_pick: Page<Waiting>;
}

/** Sends an action that changes nothing, and gives its answer. */
export async function askPool<Type extends keyof Answers>(pool: Pool, action: Action & { type: Type }) {
  return (await pool.act(action)).result as Answers[Type];
}

export function formatPoints(points: number): string {
  return counted(points, "point");
}

/** Names and ids go in the query, where any text is safe. */
export function pathTo(pool: Pick<Pool, "id">, page = "", query?: Record<string, string>): string {
  return `r/${pool.id}${page && `/${page}`}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

/** Looks up by a match id or a round, which may be any text, even `constructor`. */
export function own<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The open questions that the viewer could answer, and has not. */
export function unanswered({ view, you }: Pool): number {
  if (you.member === null) return 0;
  return view.questions.filter(({ id, locked }) => !locked && own(you.answers, id) === undefined).length;
}

/** Only its questions keep the pool from ending. */
export function awaitsSettling({ matches, questions, more_to_come }: Pool["view"]): boolean {
  const played = matches.length > 0 && matches.every(({ result }) => result);
  return played && !more_to_come && questions.some(({ right }) => !right);
}
