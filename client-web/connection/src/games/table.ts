// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { PlayerId } from "../wire/basics.js";
import type { RoomId } from "../wire/basics.js";
import type { Timestamp } from "../wire/basics.js";

export interface Table {
  kind: "table";
  config: Partial<Config>;
  action: Action;
  outcome: null;
  view: View;
  you: You;
  entry: Entry;
}

export type Action = { "type": "sit", name?: string, } | { "type": "stand", } | { "type": "add_bot", } | { "type": "kick", seat: number, } | { "type": "start", } | { "type": "play", action: { type: string, [field: string]: unknown }, } | { "type": "resign", } | { "type": "rematch", };

export type Config = {
/**
 * How many may sit; the game's most unless given.
 */
seats?: number,
/**
 * The game's own clock, or none, unless given. 0 is none.
 */
move_seconds?: number,
/**
 * Lists the table while seats are free.
 */
public?: boolean,
/**
 * Passed to the rules' `setup`, and shown in no view or history.
 */
options?: unknown,
/**
 * As between strangers: the creator sits, nobody is host, and a round starts when the seats are full.
 */
quick?: boolean, };

export type Entry = { "type": "opened",
/**
 * 1 at a quick table, whose creator sits from the start.
 */
seated: number, max_seats: number, move_seconds: number | null, } | { "type": "sat", seat: Seat, } | { "type": "stood", seat: number, } | { "type": "renamed", seat: number, name: string, } | { "type": "ready", seat: number, } | { "type": "left", seat: number, } | { "type": "started", round: number, version: string, seats: Array<Seat>, } | { "type": "changed", game: unknown, turn: Array<number>, } | { "type": "finished", result: RoundResult, };

export type Phase = "lobby" | "playing" | "finished";

export type Reason = "played" | "resigned" | "kicked" | "timeout" | "abandoned";

export type RoundResult = {
/**
 * One for each seat, from 1. Equals share a place.
 */
places: Array<number>,
/**
 * If the rules gave them.
 */
scores?: Array<number>, reason: Reason, };

export type Seat = {
/**
 * Null for a bot.
 */
player: PlayerId | null, name: string, bot: boolean,
/**
 * They have resigned from this round, or been taken out of it.
 */
left?: boolean,
/**
 * They are ready for the next round.
 */
rematch?: boolean, };

export type View = { phase: Phase,
/**
 * From 1; 0 in the lobby.
 */
round: number,
/**
 * Finds the table from the home page, while it is in the lobby.
 */
code: string | null,
/**
 * Numbered from 0, in the order taken.
 */
seats: Array<Seat>, max_seats: number,
/**
 * The seats that may act.
 */
turn: Array<number>,
/**
 * When the first of them runs out of time.
 */
move_by: Timestamp | null, move_seconds?: number,
/**
 * The rules' view; null in the lobby.
 */
game: unknown, result: RoundResult | null,
/**
 * The version of the rules that the round is played under; null in the lobby.
 */
version: string | null,
/**
 * The seats as they were in the finished round, once someone has sat or stood since. `game` and `result` mean these.
 */
played?: Array<Seat>, };

export type You = { seat: number | null,
/**
 * Whether the player may do what a host does. While the host is gone, every seated player may.
 */
host: boolean,
/**
 * The rules' `you`; null for a spectator, and in the lobby.
 */
game: unknown,
/**
 * The player's index in the view's `played`, if the view has that.
 */
played_as?: number,
/**
 * True for a player whom the host has removed, who may not sit again. Absent for anyone else.
 */
kicked?: boolean, };

/**
 * The `presence` push at a table.
 */
export type presence = { "type": "presence",
/**
 * The seats whose players have had no socket for ten seconds.
 */
away: Array<number>, room: RoomId,
/**
 * Sockets that watch the room.
 */
watching: number,
/**
 * At most 50 of the room's players who are among them.
 */
online: Array<PlayerId>, };
