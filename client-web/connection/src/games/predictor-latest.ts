// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Edition } from "../wire/again.js";
import type { Timestamp } from "../wire/basics.js";
import type { Matches } from "../wire/import-latest.js";
import type { AddMembers } from "../wire/membership.js";
import type { Admission } from "../wire/membership.js";
import type { Answer } from "../wire/membership.js";
import type { ListMembers } from "../wire/membership.js";
import type { Listed } from "../wire/membership.js";
import type { MemberId } from "../wire/membership.js";
import type { Named } from "../wire/membership.js";
import type { Page } from "../wire/membership.js";
import type { Reissue } from "../wire/membership.js";
import type { Whom } from "../wire/membership.js";
import type { Join } from "../wire/membership-latest.js";
import type { MemberChange } from "../wire/membership-latest.js";
import type { Owner } from "../wire/membership-latest.js";
import type { Rename } from "../wire/membership-latest.js";
import type { Whose } from "../wire/membership-latest.js";
import type { Counts } from "../games/predictor.js";
import type { DefaultPick } from "../games/predictor.js";
import type { End } from "../games/predictor.js";
import type { Favour } from "../games/predictor.js";
import type { Link } from "../games/predictor.js";
import type { LockedPick } from "../games/predictor.js";
import type { MatchPicks } from "../games/predictor.js";
import type { MatchResult } from "../games/predictor.js";
import type { MemberPick } from "../games/predictor.js";
import type { MemberPicks } from "../games/predictor.js";
import type { Side } from "../games/predictor.js";
import type { Split } from "../games/predictor.js";
import type { Standings } from "../games/predictor.js";
import type { Waiting } from "../games/predictor.js";
import type { Warning } from "../games/predictor.js";
import type { Dismiss } from "../wire/review.js";
import type { Guarded } from "../wire/review.js";
import type { Impact } from "../wire/review.js";
import type { News } from "../wire/review.js";
export type * from "./predictor.js";

export interface Predictor {
  kind: "predictor";
  config: Config;
  action: Guarded<Action>;
  outcome: Outcome;
  view: View;
  you: You;
  entry: Entry;
}

export type Action = { "type": "predict", picks: { [key in string]: [number, number] | null }, } | { "type": "set_default", score: [number, number] | null, winner: Favour, } | { "type": "joker", match: string, on?: boolean, } | { "type": "answer", answers: { [key in string]: string | null }, } | { "type": "set_matches", matches: Array<MatchChange>, } | { "type": "remove_matches", matches: Array<string>, } | { "type": "restore_matches", matches: Array<string>, } | { "type": "lock", matches: Array<string>, } | { "type": "reopen", matches: Array<string>, } | { "type": "set_results", results: { [key in string]: MatchResult | null }, } | { "type": "merge_file" } & Merge | { "type": "set_questions", questions: Array<QuestionChange>, } | { "type": "remove_questions", questions: Array<string>, } | { "type": "settle", answers: { [key in string]: Array<string> | null }, } | { "type": "adjust", member: MemberId, points: number, reason: string, } | { "type": "set_teams", teams: Array<TeamChange>, } | { "type": "set_paid", member: MemberId, paid: boolean, } | { "type": "edit" } & Edit | { "type": "compare_file" } & Merge | { "type": "removed_matches", } | { "type": "member_picks", member: MemberId, } | { "type": "match_picks", match: string, after?: MemberId, } | { "type": "question_answers", question: string, after?: MemberId, } | { "type": "table", round?: string, offset?: number, } | { "type": "standings", members: Array<MemberId>, } | { "type": "yet_to_pick", matches: Array<string>, after?: MemberId, } | { "type": "join" } & Join | { "type": "whose" } & Whose | { "type": "leave", } | { "type": "dismiss" } & Dismiss | { "type": "add_members" } & AddMembers | { "type": "reissue" } & Reissue | { "type": "add_organiser" } & Whom | { "type": "rename_member" } & Rename | { "type": "remove_member" } & Whom | { "type": "restore_member" } & Whom | { "type": "list_members" } & ListMembers | { "type": "list_removed" } & ListMembers;

export type Certainty = "sure" | "doubtful" | "undoes" | "other";

export type Config = { title?: string,
/**
 * Markdown.
 */
intro?: string, sport: Sport,
/**
 * Tennis: 1, 3 (the default), 5 or 7 sets.
 */
best_of?: number, predict?: Predict, members?: Admission, max_members?: number, scoring?: Scoring,
/**
 * More can be added as rounds are drawn.
 */
matches: Array<MatchChange>, questions?: Array<QuestionChange>,
/**
 * The IANA name of the zone in which organisers give times, such as `Europe/London`. It changes no instant.
 */
zone?: string,
/**
 * Whether a two-legged tie that is level on aggregate goes by away goals before any shoot-out.
 */
away_goals?: boolean, group_order?: GroupOrder,
/**
 * How many matches a member may double in each round; none unless given.
 */
jokers?: number,
/**
 * What orders equal totals, in turn. With none they share a rank.
 */
tie_breaks?: Array<TieBreak>,
/**
 * Whether more matches will be added, so that the pool does not end when these have their results.
 */
more_to_come?: boolean,
/**
 * Minor units for each member; free unless given.
 */
stake?: number,
/**
 * An ISO 4217 code, such as `GBP`.
 */
currency?: string,
/**
 * Percentages of the pot by place; `[100]` unless given. With `last_place` they make 100.
 */
prizes?: Array<number>, last_place?: number, };

/**
 * Organiser: changes the fields given.
 */
export type Edit = { title?: string, intro?: string, zone?: string, away_goals?: boolean, group_order?: GroupOrder, jokers?: number, tie_breaks?: Array<TieBreak>, more_to_come?: boolean, stake?: number, currency?: string, prizes?: Array<number>, last_place?: number, };

export type Entry = {
/**
 * On the first entry of an organiser's act.
 */
impact?: Impact, } & ({ "type": "opened", matches: Array<Match>, } | { "type": "matches_set", matches: Array<Match>, by: string, } | { "type": "matches_removed", matches: Array<string>, by: string, } | { "type": "matches_restored", matches: Array<Match>, by: string, } | { "type": "reopened", matches: Array<string>, by: string, } | { "type": "locked", matches: Array<string>, by: string | null, } | { "type": "results_set", results: { [key in string]: MatchResult | null }, by: string, } | { "type": "edited", title: string | null, intro: string | null, zone: string | null, away_goals: boolean | null, by: string, } | { "type": "questions_set", questions: Array<Question>, by: string, } | { "type": "questions_removed", questions: Array<string>, by: string, } | { "type": "questions_locked", questions: Array<string>, } | { "type": "settled", answers: { [key in string]: Array<string> | null }, by: string, } | { "type": "adjusted", member: MemberId, name: string, points: number, reason: string, by: string, } | { "type": "teams_set", teams: Array<TeamChange>, by: string, } | { "type": "rules_changed", changed: Array<string>, by: string, } | MemberChange);

/**
 * Why a pool's feed changes nothing.
 */
export type FeedTrouble = "unreadable" | "shrunk" | "foreign";

/**
 * A match as it stands.
 */
export type Fixture = {
/**
 * What stands for the side while it is undrawn, such as `Winner of Group A`.
 */
home_label?: string, away_label?: string,
/**
 * What the label means, where it names a place in the pool's groups.
 */
home_place?: GroupPlace, away_place?: GroupPlace,
/**
 * The first leg of this match's tie, which is decided on aggregate.
 */
second_leg_of?: string,
/**
 * On a second leg: both legs' goals so far, for this match's home and away.
 */
aggregate?: [number, number],
/**
 * On a second leg: the side that won the tie.
 */
through?: End, id: string, round: string,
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
 * One member's answer to a locked question.
 */
export type GivenAnswer = { member: MemberId, name: string, answer: string,
/**
 * Null until the question is settled.
 */
points: number | null, };

export type GridPick = { score: [number, number],
/**
 * Null until the match has a result that counts.
 */
points: number | null, joker?: boolean, };

export type Group = { name: string,
/**
 * Best first.
 */
sides: Array<GroupRow>,
/**
 * Every match in it has a result.
 */
ended: boolean, };

/**
 * What separates sides that are level on points in a group. The one not chosen is tried second.
 */
export type GroupOrder = "difference" | "head_to_head";

/**
 * What a label such as `1A` or `3ABCDF` stands for.
 */
export type GroupPlace = { rank: number,
/**
 * Their names, as in `groups`.
 */
groups: Array<string>, };

export type GroupRow = { side: string,
/**
 * Shared by sides that the rules do not separate.
 */
rank: number, played: number, won: number, drawn: number, lost: number, scored: number, conceded: number, points: number, };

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
final?: boolean, result?: MatchResult,
/**
 * What stands for the side while it is undrawn, such as `Winner of Group A`.
 */
home_label?: string, away_label?: string,
/**
 * The first leg of this match's tie, which is decided on aggregate.
 */
second_leg_of?: string, };

/**
 * A new match, or new values for some fields of the one with this id. A field left out stays as it is; null clears it.
 */
export type MatchChange = { id: string, round?: string, home?: Side | null, away?: Side | null, starts_at?: Timestamp | null, date?: string | null, group?: string | null, replay_of?: string | null, final?: boolean, result?: MatchResult | null,
/**
 * What stands for the side while it is undrawn, such as `Winner of Group A`.
 */
home_label?: string | null, away_label?: string | null,
/**
 * The first leg of this match's tie, which is decided on aggregate.
 */
second_leg_of?: string | null, };

/**
 * A match of the file that could be more than one thing to the pool.
 */
export type MatchQuestion = { row: string,
/**
 * In the pool's spelling; null while undrawn.
 */
home: string | null, away: string | null, options: Array<Placing>, answer: Placing | null, };

/**
 * Changes to one match that are made or left out together.
 */
export type MatchUpdate = { key: string, row: string, certainty: Certainty,
/**
 * The sides as the file has them, in the pool's spelling and order.
 */
home: string | null, away: string | null,
/**
 * Its `id` is that of the pool's match, or the one that a new match would get.
 */
change: MatchChange,
/**
 * It opens the match for picks again, and changes nothing else.
 */
reopens: boolean,
/**
 * Whether a merge would make it: as `take` says, or else if it is sure.
 */
taken: boolean,
/**
 * It cannot be made, whatever `take` says.
 */
blocked: boolean,
/**
 * Why it is blocked or not sure, as a sentence.
 */
why: string | null, };

/**
 * A row of the organiser's list of members.
 */
export type MemberRow = { paid: boolean, team: string | null, member: MemberId,
/**
 * Null until the member gives one.
 */
name: string | null,
/**
 * The member's personal code.
 */
invite: string, organiser: boolean,
/**
 * Whether any device holds this membership, which tells who has yet to open their link.
 */
joined: boolean, };

/**
 * A file, and what the organiser has said about it. With nothing said, only what is sure is merged.
 */
export type Merge = {
/**
 * The importer's reply with `all=true`.
 */
file: Matches,
/**
 * For a name in the file, the pool's name for that side, or the same name if the side is new.
 */
names?: { [key in string]: string },
/**
 * For the `row` of a question, one of its `options`.
 */
placings?: { [key in string]: Placing },
/**
 * For the `key` of an update, whether to make it.
 */
take?: { [key in string]: boolean },
/**
 * Gives each unanswered question its likeliest answer, if it has one. For someone who will check them.
 */
suggest?: boolean,
/**
 * The IANA name of the zone in which the file was read, for the pool to remember as its `file_zone`.
 */
zone?: string,
/**
 * The file is the feed's own. Merging it marks what waited as seen, and leaves the feed free to correct it.
 */
from_feed?: boolean, };

export type NameReading = { name: string,
/**
 * The pool's name for the side, or `name` if it is new. Null until it is answered.
 */
means: string | null,
/**
 * Whether it takes an answer. One can be given for any name.
 */
doubtful: boolean, };

export type Outcome = { impact: Impact, } | { owner: Owner, } | { removed: Array<Match>, } | { plan: Plan, } | { table: Table, } | { answers: Array<GivenAnswer>, next: MemberId | null, } | { jokers: Array<string>, answers: { [key in string]: string }, member: MemberId, name: string, points: number,
/**
 * By match id, for locked matches only.
 */
picks: { [key in string]: LockedPick }, } | { jokers: Array<MemberId>, picks: Array<MemberPick>,
/**
 * The `after` that gives the next page; null on the last.
 */
next: MemberId | null, } | Page<MemberRow> | { warning: Warning, } | MemberPicks | MatchPicks | Standings | Page<Listed> | Page<Waiting> | Answer;

export type Payout = { member: MemberId, name: string, amount: number,
/**
 * Which prize this is a share of, from 1; null for the last place's.
 */
prize: number | null, };

/**
 * What a match of the file is to the pool.
 */
export type Placing = { is: Relation,
/**
 * The id of the pool's match; null for a new one.
 */
of: string | null, };

/**
 * What a file would change, given the answers so far. A `row` is the id of a match in the file.
 */
export type Plan = {
/**
 * The file's names that the pool lacks, unless they can only be new.
 */
names: Array<NameReading>,
/**
 * The pool's names that the file lacks.
 */
spare_names: Array<string>, questions: Array<MatchQuestion>, updates: Array<MatchUpdate>,
/**
 * How many of the file's matches tell the pool nothing new.
 */
unchanged: number,
/**
 * How many of the file's matches are left out until a name or a question is answered.
 */
waiting: number,
/**
 * Why the file seems to be of another competition, as a sentence. No update is then sure.
 */
doubt: string | null, };

/**
 * What members pick.
 */
export type Predict = "score" | "winner";

export type Question = { id: string, text: string, choices: Array<string>, points: number,
/**
 * Without it, the question is open until it is settled.
 */
locks_at: Timestamp | null, locked: boolean,
/**
 * The choices that earn the points, once it is settled.
 */
right: Array<string> | null, };

/**
 * A new question, or new values for some fields of the one with this id.
 */
export type QuestionChange = { id: string, text?: string, choices?: Array<string>, points?: number,
/**
 * A new time in the future opens a locked question again, unless it is settled.
 */
locks_at?: Timestamp | null, };

export type Relation = "same" | "replay" | "second_leg" | "new" | "other";

export type RoundWon = { round: string, points: number,
/**
 * The first five.
 */
winners: Array<Named>, shared_by: number, };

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
weights: { [key in string]: number },
/**
 * How far from the true difference a pick may be, and still earn `margin`.
 */
within?: number, };

export type Sport = "tennis" | "football" | "points";

/**
 * The result of `table`.
 */
export type Table = {
/**
 * Best first.
 */
rows: Array<TableRow>,
/**
 * The asker's row, on whichever page it is.
 */
own: TableRow | null, total: number,
/**
 * The `offset` of the next page; null on the last.
 */
next: number | null,
/**
 * For a round, its locked matches, which each row's `picks` follow.
 */
matches: Array<string>,
/**
 * The latest 60 finished rounds in which anyone scored.
 */
rounds: Array<RoundWon>,
/**
 * The best 250, by their members' average in this table.
 */
teams: Array<TeamRow>, };

export type TableRow = { member: MemberId, name: string, team: string | null, rank: number,
/**
 * The round's points if a round was asked for, and otherwise the total.
 */
points: number,
/**
 * How many scores were exactly right. This and the fields down to `prize` are for the whole season.
 */
exact: number, round_wins: number,
/**
 * Points from bonus questions.
 */
bonus: number, adjusted: number,
/**
 * What the latest results added, and the rank before them.
 */
gained: number, was: number,
/**
 * Minor units, once the pool has ended.
 */
prize: number,
/**
 * For a round. Null where the member had no pick.
 */
picks: Array<GridPick | null>, };

export type TeamChange = { member: MemberId,
/**
 * Null or blank for none.
 */
team: string | null, };

export type TeamRow = { team: string, rank: number, members: number, average: number, };

export type TieBreak = "round_wins" | "exact";

/**
 * A side whose groups have ended, and which the rules leave to an organiser.
 */
export type Undecided = { match: string, end: End,
/**
 * Best first.
 */
candidates: Array<string>, };

/**
 * Its size does not grow with the number of members. The table is the board `pool:{room}`.
 */
export type View = { title: string, intro: string, sport: Sport,
/**
 * Null unless the sport is tennis.
 */
best_of: number | null, scoring: Scoring, members: Admission, entrants: number, champion: string | null,
/**
 * When the next match locks by itself.
 */
locks_at: Timestamp | null, matches: Array<Fixture>,
/**
 * Rises with each act of an organiser. A form sends it back, so as not to overwrite a later one.
 */
revision: number, zone: string | null,
/**
 * The zone in which the latest file was read.
 */
file_zone: string | null, away_goals: boolean, predict: Predict, jokers: number, tie_breaks: Array<TieBreak>, questions: Array<Question>, group_order: GroupOrder, groups: Array<Group>,
/**
 * Where only some of the groups' thirds go through: all of them, ranked against each other.
 */
best_placed: Array<GroupRow>, undecided: Array<Undecided>,
/**
 * More matches are expected, so the pool will not end with these.
 */
more_to_come: boolean,
/**
 * Every match has its result, and every question is settled.
 */
ended: boolean,
/**
 * Once it has ended: the first 25 of the members who share first place.
 */
winners: Array<Named>, stake: number, currency: string | null, prizes: Array<number>, last_place: number,
/**
 * A stake for each member, in minor units.
 */
pot: number,
/**
 * Once it has ended: the first 250. The table and the export have them all.
 */
payouts: Array<Payout>,
/**
 * The line that the source of its results asks to be shown.
 */
credit: string | null,
/**
 * The rooms that this one follows, latest first.
 */
editions: Array<Edition>, };

export type You = {
/**
 * What the member has yet to `dismiss`, oldest first.
 */
news?: Array<News>,
/**
 * The matches that the member has doubled.
 */
jokers?: Array<string>,
/**
 * By question.
 */
answers?: { [key in string]: string }, team?: string,
/**
 * For an organiser of a pool with a stake: how many members have paid.
 */
paid?: number,
/**
 * For an organiser.
 */
feed_trouble?: FeedTrouble,
/**
 * For an organiser: how many of the feed's changes and questions wait for them.
 */
feed_waiting?: number, default: DefaultPick | null,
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
