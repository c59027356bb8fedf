// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Timestamp } from "../wire/basics.js";
import type { Entropy } from "../wire/fair.js";
import type { Fair } from "../wire/fair.js";
import type { Hex32 } from "../wire/fair.js";
import type { Proof } from "../wire/fair.js";
import type { Revealed } from "../wire/fair.js";

export interface FlipBet {
  kind: "flipbet";
  config: Partial<Config>;
  action: Action;
  outcome: Outcome;
  view: View;
  you: null;
  entry: Entry;
}

export type Action = { "type": "bet", side: Side, amount: Amount, entropy?: Entropy, } | { "type": "reveal", };

/**
 * Whole dollars, from 1 to the balance. Any other JSON is read too, so that it can be refused as `bad_amount`.
 */
export type Amount = number;

/**
 * There is nothing to choose.
 */
export type Config = Record<symbol, never>;

export type Entry = { "type": "opened", balance: number, commitment: Hex32, } | { "type": "flipped", proofs: Array<Proof>,
/**
 * Counts the player's bets from 1.
 */
number: number, at: Timestamp, side: Side, amount: number, coin: Side, won: boolean,
/**
 * What the bet won or lost, before any rescue.
 */
change: number,
/**
 * The balance afterwards.
 */
balance: number, streak: number,
/**
 * Whether the bet left nothing, so that the house gave $50.
 */
rescued: boolean, } | { "type": "revealed", revealed: Revealed, draws: number, commitment: Hex32, };

/**
 * One bet and what came of it.
 */
export type Flip = {
/**
 * Counts the player's bets from 1.
 */
number: number, at: Timestamp, side: Side, amount: number, coin: Side, won: boolean,
/**
 * What the bet won or lost, before any rescue.
 */
change: number,
/**
 * The balance afterwards.
 */
balance: number, streak: number,
/**
 * Whether the bet left nothing, so that the house gave $50.
 */
rescued: boolean, };

export type Flipped = { proof: Proof,
/**
 * The house's leader, on the bet that takes the balance past theirs.
 */
passed: string | null,
/**
 * Counts the player's bets from 1.
 */
number: number, at: Timestamp, side: Side, amount: number, coin: Side, won: boolean,
/**
 * What the bet won or lost, before any rescue.
 */
change: number,
/**
 * The balance afterwards.
 */
balance: number, streak: number,
/**
 * Whether the bet left nothing, so that the house gave $50.
 */
rescued: boolean, };

export type Goal = { name: string, score: number, };

export type Outcome = Flipped | Revealed;

/**
 * The fair choice 0 is heads, and 1 is tails.
 */
export type Side = "heads" | "tails";

export type View = { balance: number, streak: number,
/**
 * What the next win would pay for each dollar bet.
 */
multiplier: number,
/**
 * The last fifty bets, oldest first.
 */
recent: Array<Flip>, best_balance: number, best_streak: number,
/**
 * The house's leader as of the last bet; null if the operator has taken the house off the board.
 */
goal: Goal | null, fair: Fair, };
