// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Edition } from "../wire/again.js";
import type { Timestamp } from "../wire/basics.js";
import type { Entropy } from "../wire/fair.js";
import type { Fair } from "../wire/fair.js";
import type { Hex32 } from "../wire/fair.js";
import type { Proof } from "../wire/fair.js";
import type { Revealed } from "../wire/fair.js";
import type { AddMembers } from "../wire/membership.js";
import type { Admission } from "../wire/membership.js";
import type { Answer } from "../wire/membership.js";
import type { Change } from "../wire/membership.js";
import type { ListMembers } from "../wire/membership.js";
import type { MemberId } from "../wire/membership.js";
import type { Page } from "../wire/membership.js";
import type { Reissue } from "../wire/membership.js";
import type { Whom } from "../wire/membership.js";
import type { Join } from "../wire/membership-latest.js";
import type { MemberChange } from "../wire/membership-latest.js";
import type { Owner } from "../wire/membership-latest.js";
import type { Rename } from "../wire/membership-latest.js";
import type { Whose } from "../wire/membership-latest.js";
import type { Dismiss } from "../wire/review.js";
import type { Guarded } from "../wire/review.js";
import type { Impact } from "../wire/review.js";
import type { News } from "../wire/review.js";
import type { Allotted } from "../games/sweepstake.js";
import type { AtClose } from "../games/sweepstake.js";
import type { DrawCause } from "../games/sweepstake.js";
import type { NewRunner } from "../games/sweepstake.js";
import type { NonRunner } from "../games/sweepstake.js";
import type { Odds } from "../games/sweepstake.js";
import type { Phase } from "../games/sweepstake.js";
import type { Pick } from "../games/sweepstake.js";
import type { RaceResult } from "../games/sweepstake.js";
import type { Refund } from "../games/sweepstake.js";
import type { Struck } from "../games/sweepstake.js";
import type { Terms } from "../games/sweepstake.js";
export type * from "./sweepstake.js";

export interface Sweepstake {
  kind: "sweepstake";
  config: Config;
  action: Guarded<Action>;
  outcome: Outcome;
  view: View;
  you: You;
  entry: Entry;
}

export type Action = { "type": "join" } & Join | { "type": "whose" } & Whose | { "type": "leave", } | { "type": "dismiss" } & Dismiss | { "type": "add_members" } & AddMembers | { "type": "reissue" } & Reissue | { "type": "add_organiser" } & Whom | { "type": "rename_member" } & Rename | { "type": "remove_member" } & Whom | { "type": "restore_member" } & Whom | { "type": "list_members" } & ListMembers | { "type": "list_removed" } & ListMembers | { "type": "spin", name?: string, } | { "type": "stop", entropy?: Entropy, } | { "type": "draw_all", entropy?: Entropy, count?: number, } | { "type": "close", } | { "type": "reopen", closes_at: Timestamp, } | { "type": "withdraw", runner: number, replacement?: NewRunner,
/**
 * For any redraw.
 */
entropy?: Entropy, } | { "type": "reinstate", runner: number, } | { "type": "set_out", runners: Array<number>, out: boolean, } | { "type": "award", prize: string, runners: Array<number>, } | { "type": "set_tickets", member: MemberId, tickets: number | null, } | { "type": "result" } & Finish | { "type": "void", } | { "type": "resume", } | { "type": "set_paid", member: MemberId, paid: boolean, } | { "type": "edit" } & Edit;

export type Config = { title: string,
/**
 * Markdown shown above the table.
 */
intro?: string, starts_at: Timestamp,
/**
 * An hour before the start, unless given.
 */
closes_at?: Timestamp, runners: Array<NewRunner>,
/**
 * Unless given, one for each of the `pots`.
 */
picks_per_member?: number,
/**
 * `invite` unless given.
 */
members?: Admission, max_members?: number,
/**
 * How many times each runner may be held; 1 unless given.
 */
copies?: number, at_close?: AtClose, non_runner?: NonRunner,
/**
 * Minor units for each pick; free unless given.
 */
stake?: number,
/**
 * An ISO 4217 code, such as `GBP`.
 */
currency?: string,
/**
 * Percentages of the pot by place; `[100]` unless given. With `last_place` they make 100.
 */
prizes?: Array<number>,
/**
 * The percentage for the last held finisher.
 */
last_place?: number,
/**
 * The IANA name of the zone in which organisers give times, such as `Europe/London`. It changes no instant.
 */
zone?: string, of?: Of,
/**
 * With `prizes` and `last_place`, their shares make 100.
 */
side_prizes?: Array<SidePrize>,
/**
 * Into how many pots the runners are put by their odds, so that a member draws from each in turn; 1 unless given.
 */
pots?: number, };

/**
 * Organiser: changes the fields given. Those from `copies` on freeze at the first pick.
 */
export type Edit = { title?: string, intro?: string, starts_at?: Timestamp, closes_at?: Timestamp, zone?: string, of?: Of,
/**
 * Only upward.
 */
picks_per_member?: number, max_members?: number, runners?: Array<RunnerEdit>, copies?: number, at_close?: AtClose, non_runner?: NonRunner, stake?: number, currency?: string, prizes?: Array<number>, last_place?: number, side_prizes?: Array<SidePrize>, pots?: number, };

export type Entry = {
/**
 * On the first entry of an organiser's act.
 */
impact?: Impact,
/**
 * A later act undid this one wholly.
 */
undone?: boolean,
/**
 * On `member_removed`: the race was under way, so the member's picks stand.
 */
picks_stand?: boolean,
/**
 * On `result`: whether it lists every finisher.
 */
complete?: boolean,
/**
 * On `edited`.
 */
renamed?: Array<Renaming>,
/**
 * On `opened`, and on an `edited` that changes them: each runner's pot, from 1.
 */
pots?: Array<number>,
/**
 * On `edited`: the members whose own number of picks it changes.
 */
tickets?: Array<Tickets>,
/**
 * On `edited`: the most picks that any member has been given as their own number.
 */
most_tickets?: number, } & ({ "type": "reopened", closes_at: Timestamp, by: string, } | { "type": "resumed", by: string, } | { "type": "reinstated", runner: number, by: string, } | { "type": "out_set", runners: Array<number>, out: boolean, by: string, } | { "type": "awarded", prize: string, runners: Array<number>, by: string, } | { "type": "opened", title: string, runners: Array<string>, closes_at: Timestamp, starts_at: Timestamp, picks_per_member: number, terms: Terms, commitment: Hex32, } | { "type": "drawn", cause: DrawCause, picks: Array<Allotted>, proofs: Array<Proof>, } | { "type": "withdrawn", runner: number, replacement: string | null, redrawn: Array<MemberId>, refunded: Array<MemberId>, by: string, } | { "type": "closed", by: string | null, } | { "type": "revealed", revealed: Revealed, draws: number, commitment: Hex32, } | { "type": "started", } | { "type": "result", by: string, places: Array<Array<number>>, final: boolean, } | { "type": "voided", by: string, } | { "type": "edited", changed: Array<string>, closes_at: Timestamp, starts_at: Timestamp, picks_per_member: number, terms: Terms, by: string, } | Change | MemberChange);

/**
 * Organiser: the result of the race.
 */
export type Finish = {
/**
 * The runners in finishing order. An inner list of several is a dead heat.
 */
places: Array<Array<number>>, final?: boolean,
/**
 * Whether every finisher is listed, without which nobody is last. Unless given, it is so if the order has every
 * runner or goes further than the places that pay.
 */
complete?: boolean, };

/**
 * A row of the organiser's list of members.
 */
export type MemberRow = {
/**
 * Their own number of picks, if they have one.
 */
tickets: number | null, paid: boolean, runners: Array<number>, member: MemberId,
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
 * What the runners are, which sets the words and the pictures.
 */
export type Of = "horses" | "teams" | "songs" | "entries";

export type Outcome = { impact: Impact, } | { owner: Owner, } | { drawn: number, picks: Array<Allotted>, stopped: string, } | Page<MemberRow> | { runner: number, } | { drawn: number, picks: Array<Allotted>, } | Page<MemberRow> | Answer;

export type Payout = {
/**
 * The side prize that this is a share of. Its `prize` is then null.
 */
side_prize?: string, member: MemberId, name: string, runner: number, amount: number,
/**
 * Which prize this is a share of, from 1; null for the last place's.
 */
prize: number | null, };

export type Renaming = { runner: number, was: string, name: string, };

export type Runner = {
/**
 * Knocked out.
 */
out: boolean,
/**
 * From 1, for the favourites. Only where there are several.
 */
pot?: number, id: number, name: string,
/**
 * As the organiser wrote them.
 */
odds: Odds | null,
/**
 * The odds as a fraction, such as `25/1`.
 */
fraction: string | null,
/**
 * The odds as a decimal, such as 26.
 */
decimal: number | null,
/**
 * The probability that the odds imply, scaled so that the field sums to 1. Null once withdrawn.
 */
chance: number | null, info: { [key in string]: string }, withdrawn: boolean,
/**
 * The reserve that took this runner's place and its picks.
 */
replaced_by?: number,
/**
 * The picks that stand, oldest first.
 */
picks: Array<Pick>, };

export type RunnerEdit = { id: number, name?: string,
/**
 * Null or blank takes the odds away.
 */
odds?: string | number | null,
/**
 * Replaces all of the runner's information.
 */
info?: { [key in string]: string }, };

export type SidePrize = { name: string,
/**
 * A percentage of the pot.
 */
share: number, };

export type Tickets = { member: MemberId,
/**
 * Null for `picks_per_member`.
 */
tickets: number | null, };

export type View = { title: string, intro: string, phase: Phase,
/**
 * When picks close, or did.
 */
closes_at: Timestamp, starts_at: Timestamp, members: Admission,
/**
 * How many members there are.
 */
entrants: number, max_members: number, picks_per_member: number,
/**
 * Whether there has been a pick, after which the prizes and policies cannot change.
 */
frozen: boolean,
/**
 * Picks that stand.
 */
chosen: number,
/**
 * Picks that the field still has room for.
 */
remaining: number,
/**
 * The first ten of those whose randomizer is running.
 */
spinning: Array<string>,
/**
 * How many they are in all.
 */
spinners: number, runners: Array<Runner>,
/**
 * Picks that no longer stand, oldest first.
 */
struck: Array<Struck>, result: RaceResult | null,
/**
 * The stakes less the `refunds`, in minor units.
 */
pot: number,
/**
 * Until there is a result, only the side prizes that have been awarded; then they sum to the pot.
 */
payouts: Array<Payout>, refunds: Array<Refund>,
/**
 * How many of the `prizes` the result leaves without a held finisher.
 */
unheld_prizes: number, fair: Fair,
/**
 * Rises with each act of an organiser. A form sends it back, so as not to overwrite a later one.
 */
revision: number, zone: string | null,
/**
 * Whether the result lists every finisher.
 */
complete: boolean,
/**
 * The start has passed or a result has been entered, so nobody is redrawn and a removal moves no money.
 */
under_way: boolean,
/**
 * The withdrawn runners that `reinstate` can bring back.
 */
reinstatable: Array<number>,
/**
 * The limit on a room's picks, and not the field, decides how many are `remaining`.
 */
capped: boolean,
/**
 * The room is too large to show whole, so its lists lack their ends. The export has them.
 */
cut_short: boolean, of: Of, side_prizes: Array<SidePrize>,
/**
 * For the name of each side prize that has been awarded, its runners.
 */
awards: { [key in string]: Array<number> }, pots: number,
/**
 * The runners that are out, first out first. An inner list went out together.
 */
out_order: Array<Array<number>>,
/**
 * Once one runner is left in: the `places` that the order of going out gives.
 */
proposed: Array<Array<number>> | null,
/**
 * The rooms that this one follows, latest first.
 */
editions: Array<Edition>, copies: number, at_close: AtClose, non_runner: NonRunner, stake: number, currency: string | null, prizes: Array<number>, last_place: number, };

export type You = {
/**
 * What the member has yet to `dismiss`, oldest first.
 */
news?: Array<News>,
/**
 * What is left of the member's quota.
 */
picks_left: number, runners: Array<number>,
/**
 * Whether the member's randomizer is running.
 */
spinning: boolean,
/**
 * Whether the member must wait, since the runners left are needed for members who have none.
 */
held_back: boolean,
/**
 * For an organiser: how many members have paid.
 */
paid?: number, member: MemberId | null,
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
