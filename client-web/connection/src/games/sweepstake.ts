// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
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
import type { Join } from "../wire/membership.js";
import type { ListMembers } from "../wire/membership.js";
import type { MemberId } from "../wire/membership.js";
import type { Page } from "../wire/membership.js";
import type { Reissue } from "../wire/membership.js";
import type { Whom } from "../wire/membership.js";

export interface Sweepstake {
  kind: "sweepstake";
  config: Config;
  action: Action;
  outcome: Outcome;
  view: View;
  you: You;
  entry: Entry;
}

export type Action = { "type": "join" } & Join | { "type": "add_members" } & AddMembers | { "type": "reissue" } & Reissue | { "type": "add_organiser" } & Whom | { "type": "remove_member" } & Whom | { "type": "list_members" } & ListMembers | { "type": "spin", name?: string, } | { "type": "stop", entropy?: Entropy, } | { "type": "draw_all", entropy?: Entropy, count?: number, } | { "type": "close", } | { "type": "withdraw", runner: number, replacement?: NewRunner,
/**
 * For any redraw.
 */
entropy?: Entropy, } | { "type": "result", places: Array<Array<number>>, final?: boolean, } | { "type": "void", } | { "type": "set_paid", member: MemberId, paid: boolean, } | { "type": "edit" } & Edit;

/**
 * Who drew which runner.
 */
export type Allotted = { member: MemberId, name: string, runner: number, };

/**
 * What happens at the close to named members who have no runner.
 */
export type AtClose = "nothing" | "draw";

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
 * 1 unless given.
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
last_place?: number, };

export type DrawCause = "stop" | "draw_all" | "at_close" | "redraw";

/**
 * Organiser: changes the fields given. Those from `copies` on freeze at the first pick.
 */
export type Edit = { title?: string, intro?: string, starts_at?: Timestamp, closes_at?: Timestamp,
/**
 * Only upward.
 */
picks_per_member?: number, max_members?: number, runners?: Array<RunnerEdit>, copies?: number, at_close?: AtClose, non_runner?: NonRunner, stake?: number, currency?: string, prizes?: Array<number>, last_place?: number, };

/**
 * `by` is the organiser's name.
 */
export type Entry = { "type": "opened", title: string, runners: Array<string>, closes_at: Timestamp, starts_at: Timestamp, picks_per_member: number, terms: Terms, commitment: Hex32, } | { "type": "drawn", cause: DrawCause, picks: Array<Allotted>, proofs: Array<Proof>, } | { "type": "withdrawn", runner: number, replacement: string | null, redrawn: Array<MemberId>, refunded: Array<MemberId>, by: string, } | { "type": "closed", by: string | null, } | { "type": "revealed", revealed: Revealed, draws: number, commitment: Hex32, } | { "type": "started", } | { "type": "result", by: string, places: Array<Array<number>>, final: boolean, } | { "type": "voided", by: string, } | { "type": "edited", changed: Array<string>, closes_at: Timestamp, starts_at: Timestamp, picks_per_member: number, terms: Terms, by: string, } | Change;

/**
 * A row of the organiser's list of members.
 */
export type MemberRow = { paid: boolean, runners: Array<number>, member: MemberId,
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
 * A runner as an organiser or the importer gives it.
 */
export type NewRunner = { name: string,
/**
 * In any usual spelling. Null or blank means none.
 */
odds?: string | number | null,
/**
 * The same odds as a decimal, as the importer gives them. It counts only where there are no `odds`.
 */
decimal?: number | null, info?: { [key in string]: string }, };

/**
 * What the holder of a withdrawn runner gets when there is no reserve.
 */
export type NonRunner = "redraw" | "refund";

/**
 * A price such as `25/1`, `25-1`, `26.0`, `26,0`, `evens`, `6/1F`, `$26` or `+2500`. A bare number is decimal odds.
 */
export type Odds = string;

export type Outcome = { runner: number, } | { drawn: number, picks: Array<Allotted>, } | Page<MemberRow> | Answer;

export type Payout = { member: MemberId, name: string, runner: number, amount: number,
/**
 * Which prize this is a share of, from 1; null for the last place's.
 */
prize: number | null, };

export type Phase = "open" | "closed" | "running" | "finished" | "void";

export type Pick = { member: MemberId, name: string, at: Timestamp, proof: Proof, };

export type RaceResult = { places: Array<Array<number>>, final: boolean, };

export type Refund = { member: MemberId, name: string, runner: number, amount: number, };

export type Runner = { id: number, name: string,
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

export type RunnerEdit = { id: number,
/**
 * Null or blank takes the odds away.
 */
odds?: string | number | null,
/**
 * Replaces all of the runner's information.
 */
info?: { [key in string]: string }, };

export type Struck = { runner: number, why: StruckFor, member: MemberId, name: string, at: Timestamp, proof: Proof, };

export type StruckFor = "removed" | "redrawn" | "refunded";

/**
 * The prizes and policies, with their defaults filled in. They freeze at the first pick.
 */
export type Terms = { copies: number, at_close: AtClose, non_runner: NonRunner, stake: number, currency: string | null, prizes: Array<number>, last_place: number, };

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
 * Empty until there is a result; then they sum to the pot.
 */
payouts: Array<Payout>, refunds: Array<Refund>,
/**
 * How many of the `prizes` the result leaves without a held finisher.
 */
unheld_prizes: number, fair: Fair, copies: number, at_close: AtClose, non_runner: NonRunner, stake: number, currency: string | null, prizes: Array<number>, last_place: number, };

export type You = {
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
