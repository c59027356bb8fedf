// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { PlayerId } from "../wire/basics.js";
import type { Timestamp } from "../wire/basics.js";

export interface TicTacToe {
  kind: "tictactoe";
  config: Partial<Config>;
  action: Action;
  outcome: null;
  view: View;
  you: You;
  entry: Entry;
}

/**
 * An action that names a `round` is `stale` in any other.
 */
export type Action = { "type": "join", } | { "type": "move", cell: Cell, round?: number, } | { "type": "new_game", round?: number, };

/**
 * A square of the board: 0 to 8, row by row.
 */
export type Cell = number;

/**
 * Who plays each mark. The default is the creator as X against a friend.
 */
export type Config = { x: Side, o: Side,
/**
 * With it, a person who takes longer over a move loses. The clock starts once both seats are taken.
 */
move_seconds?: number, };

/**
 * How a round ended.
 */
export type Ending = {
/**
 * Null for a draw.
 */
winner: Mark | null,
/**
 * The three cells that won, in rising order.
 */
line: [Cell, Cell, Cell] | null, reason: Reason, };

/**
 * An entry of the history. It holds no names, so that none outlives its account.
 */
export type Entry = { "type": "opened", config: Config, first_move: Cell | null, } | { "type": "joined", mark: Mark, player: PlayerId, } | { "type": "moved", round: number, mark: Mark, cell: Cell, result?: Ending, } | { "type": "ended", round: number, result: Ending, } | { "type": "began", round: number, };

/**
 * How far the computer looks ahead: not at all, two moves, four, or to the end.
 */
export type Level = "random" | "level1" | "level2" | "level3";

export type Mark = "x" | "o";

/**
 * Something that X and O each have.
 */
export type PerMark<T> = { x: T, o: T, };

/**
 * The round before this one.
 */
export type Previous = { board: [Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null],
/**
 * Null if it was left unfinished and not counted.
 */
result: Ending | null, };

export type Reason = "line" | "full" | "forfeit" | "timeout";

/**
 * The rounds won by each mark in this room.
 */
export type Score = { x: number, o: number, draws: number, };

export type Seat = {
/**
 * Null for the computer.
 */
player: PlayerId | null, name: string, level?: Level, };

export type Side = "me" | "friend" | "random" | "level1" | "level2" | "level3";

export type View = {
/**
 * From 1. X opens the odd rounds and O the even ones.
 */
round: number, board: [Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null, Mark | null],
/**
 * Null once the round is over.
 */
turn: Mark | null,
/**
 * Null during play.
 */
result: Ending | null,
/**
 * A free seat is null.
 */
seats: PerMark<Seat | null>, score: Score, previous: Previous | null,
/**
 * The choice of players that the room was opened with.
 */
config: Config,
/**
 * While a clock runs, when the player to move loses.
 */
move_by?: Timestamp, };

export type You = {
/**
 * Both on one screen; none for a spectator.
 */
marks: Array<Mark>,
/**
 * Present for whoever set two computers playing, who may start their next round.
 */
host?: boolean, };
