// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Timestamp } from "../wire/basics.js";
import type { AddMembers } from "../wire/membership.js";
import type { Admission } from "../wire/membership.js";
import type { Answer } from "../wire/membership.js";
import type { Change } from "../wire/membership.js";
import type { Join } from "../wire/membership.js";
import type { ListMembers } from "../wire/membership.js";
import type { Listed } from "../wire/membership.js";
import type { MemberId } from "../wire/membership.js";
import type { Page } from "../wire/membership.js";
import type { Reissue } from "../wire/membership.js";
import type { Whom } from "../wire/membership.js";

export interface Predictor {
  kind: "predictor";
  config: Config;
  action: Action;
  outcome: Outcome;
  view: View;
  you: You;
  entry: Entry;
}

export type Action = { "type": "predict", picks: { [key in string]: [number, number] | null }, } | { "type": "set_default", score: [number, number] | null, winner: Favour, } | { "type": "set_matches", matches: Array<MatchChange>, } | { "type": "remove_matches", matches: Array<string>, } | { "type": "lock", matches: Array<string>, } | { "type": "set_results", results: { [key in string]: MatchResult | null }, } | { "type": "edit", title?: string, intro?: string, } | { "type": "member_picks", member: MemberId, } | { "type": "match_picks", match: string, after?: MemberId, } | { "type": "standings", members: Array<MemberId>, } | { "type": "yet_to_pick", matches: Array<string>, after?: MemberId, } | { "type": "join" } & Join | { "type": "add_members" } & AddMembers | { "type": "reissue" } & Reissue | { "type": "add_organiser" } & Whom | { "type": "remove_member" } & Whom | { "type": "list_members" } & ListMembers;

export type Config = { title?: string,
/**
 * Markdown.
 */
intro?: string, sport: Sport,
/**
 * Tennis: 1, 3 (the default), 5 or 7 sets.
 */
best_of?: number, members?: Admission, max_members?: number, scoring?: Scoring,
/**
 * More can be added as rounds are drawn.
 */
matches: Array<Match>, };

/**
 * Which of a football result's scores is judged. A shoot-out never is.
 */
export type Counts = "score" | "regular";

/**
 * One score for every match without a pick, whoever plays in it.
 */
export type DefaultPick = { score: [number, number], winner: Favour, };

/**
 * One of a match's two sides.
 */
export type End = "home" | "away";

/**
 * `by` is the organiser's name.
 */
export type Entry = { "type": "opened", matches: Array<Match>, } | { "type": "matches_set", matches: Array<Match>, by: string, } | { "type": "matches_removed", matches: Array<string>, by: string, } | { "type": "locked", matches: Array<string>, by: string | null, } | { "type": "results_set", results: { [key in string]: MatchResult | null }, by: string, } | { "type": "edited", title: string | null, intro: string | null, by: string, } | Change;

/**
 * Which side gets which number of a default. Whole names are compared, without case or accents.
 */
export type Favour = "home" | "a_z" | "z_a";

/**
 * A match as it stands.
 */
export type Fixture = { id: string, round: string,
/**
 * The name, once it is known.
 */
home: string | null, away: string | null, starts_at: Timestamp | null, locked: boolean, result: MatchResult | null,
/**
 * Once locked.
 */
split?: Split,
/**
 * The side that won this match, if either did.
 */
winner?: End,
/**
 * The side whose name sorts first, which an A–Z default backs.
 */
first?: End, home_from?: Link, away_from?: Link, date?: string, group?: string, replay_of?: string, final?: boolean, };

/**
 * The match that a side comes from, by id. Where that match is replayed, the replay decides.
 */
export type Link = { "winner_of": string } | { "loser_of": string };

export type LockedPick = { score: [number, number],
/**
 * Whether the member's default stood in.
 */
by_default: boolean,
/**
 * Null until the match has a result that counts.
 */
points: number | null, };

export type Match = { id: string, round: string,
/**
 * Null while undrawn.
 */
home: Side | null, away: Side | null,
/**
 * When picks lock.
 */
starts_at: Timestamp | null,
/**
 * The day of play, as `2015-07-01`, where the time is not known. It locks nothing.
 */
date?: string, group?: string,
/**
 * The match that this one replays. The winner here wins the tie.
 */
replay_of?: string,
/**
 * Its winner is the champion.
 */
final?: boolean, result?: MatchResult, };

/**
 * A new match, or new values for some fields of the one with this id. A field left out stays as it is; null clears it.
 */
export type MatchChange = { id: string, round?: string, home?: Side | null, away?: Side | null, starts_at?: Timestamp | null, date?: string | null, group?: string | null, replay_of?: string | null, final?: boolean, result?: MatchResult | null, };

/**
 * The result of `match_picks`. Members with no pick are left out.
 */
export type MatchPicks = { picks: Array<MemberPick>,
/**
 * The `after` that gives the next page; null on the last.
 */
next: MemberId | null, };

export type MatchResult = {
/**
 * At the end of play, without a shoot-out. Only a match that was not played out may lack it.
 */
score?: [number, number],
/**
 * After 90 minutes.
 */
regular?: [number, number], shootout?: [number, number], status?: Status,
/**
 * Needed for `retired` and `walkover`, since a player can win while behind.
 */
winner?: End, };

export type MemberPick = { member: MemberId, name: string, score: [number, number],
/**
 * Whether the member's default stood in.
 */
by_default: boolean,
/**
 * Null until the match has a result that counts.
 */
points: number | null, };

/**
 * The result of `member_picks`.
 */
export type MemberPicks = { member: MemberId, name: string, points: number,
/**
 * By match id, for locked matches only.
 */
picks: { [key in string]: LockedPick }, };

export type Outcome = { warning: Warning, } | MemberPicks | MatchPicks | Standings | Page<Listed> | Page<Waiting> | Answer;

/**
 * A pick earns the best that applies.
 */
export type Scoring = { exact: number,
/**
 * The right winner by the right difference; never for a draw.
 */
margin: number,
/**
 * The right winner, or a draw for a draw.
 */
outcome: number, counts: Counts,
/**
 * What a round's points are multiplied by, where it is not 1.
 */
weights: { [key in string]: number }, };

/**
 * Who plays: a name, or whoever comes out of another match.
 */
export type Side = string | Link;

/**
 * How many members picked each outcome.
 */
export type Split = { home: number, draw: number, away: number, };

export type Sport = "tennis" | "football";

export type Standing = { member: MemberId, name: string, points: number, rank: number,
/**
 * What the latest results added to `points`; below zero after a correction.
 */
gained: number,
/**
 * The rank before them.
 */
was: number,
/**
 * The rank after each of `rounds`.
 */
ranks: Array<number>, };

/**
 * The result of `standings`.
 */
export type Standings = {
/**
 * The rounds that have a result that counts.
 */
rounds: Array<string>, members: Array<Standing>, };

export type Status = "played" | "retired" | "walkover" | "void";

/**
 * Its size does not grow with the number of members. The table is the board `pool:{room}`.
 */
export type View = { title: string, intro: string, sport: Sport,
/**
 * Null in football.
 */
best_of: number | null, scoring: Scoring, members: Admission, entrants: number, champion: string | null,
/**
 * When the next match locks by itself.
 */
locks_at: Timestamp | null, matches: Array<Fixture>, };

export type Waiting = { member: MemberId, name: string,
/**
 * How many of the matches asked about they have yet to pick.
 */
missing: number, };

export type Warning = "draw_default";

export type You = { default: DefaultPick | null,
/**
 * By match id: the member's own picks, and what their default fixed for each match that locked without one.
 */
picks: { [key in string]: [number, number] }, points: number, member: MemberId | null,
/**
 * The member's name, once they have one.
 */
name: string | null, organiser: boolean,
/**
 * The caller's own personal code. The creator has one from the start.
 */
code: string | null,
/**
 * For an organiser of a room that admits by `invite`: the shared code.
 */
invite?: string, };
