// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { PlayerId } from "../wire/basics.js";
import type { RoomId } from "../wire/basics.js";
import type { Timestamp } from "../wire/basics.js";

/**
 * `GET /api/arena/{game}`.
 */
export type Arena = { live: Array<LiveRound>, };

export type Bot = { id: PlayerId, name: string, created_at: Timestamp, };

/**
 * A bot account's token, with which it says `hello`.
 */
export type BotToken = { id: PlayerId, token: string, };

/**
 * `GET /api/me/bots`.
 */
export type Bots = { bots: Array<Bot>, };

export type Contestant = { player: PlayerId, name: string, };

export type LiveRound = { room: RoomId, started_at: Timestamp, players: Array<Contestant>, };

/**
 * Further fields of `match`.
 */
export type MatchOptions = {
/**
 * Two unless given, or the game's least if that is more.
 */
seats?: number,
/**
 * Seats a person with bot accounts.
 */
bots?: boolean, };

/**
 * The body of `POST /api/me/bots`.
 */
export type NewBot = { name: string, };

/**
 * `GET /api/players/{id}`, with all its fields.
 */
export type RatedProfile = { bot: boolean, owner: Contestant | null,
/**
 * By game.
 */
ratings: { [key in string]: Rating },
/**
 * Null for a guest.
 */
name: string | null,
/**
 * Lifetime counts, by game and then by name.
 */
records: { [key in string]: { [key in string]: number } }, };

export type RatedRound = {
/**
 * Its place in the order in which the game's rounds were rated, from 1.
 */
number: number, room: RoomId,
/**
 * When it was rated.
 */
at: Timestamp,
/**
 * The accounts that moved in it.
 */
seats: Array<RatedSeat>, };

/**
 * `GET /api/players/{id}/rounds` and `GET /api/arena/{game}/rounds`.
 */
export type RatedRounds = { rounds: Array<RatedRound>, };

export type RatedSeat = { player: PlayerId, name: string,
/**
 * For a bot account.
 */
owner: PlayerId | null,
/**
 * Lower is better.
 */
place: number,
/**
 * After the round.
 */
rating: number,
/**
 * Null where the round did not count for this seat.
 */
change: number | null, };

export type Rating = { rating: number, deviation: number,
/**
 * What the board shows, from the fifth round: the rating less twice the deviation.
 */
score: number, rounds: number, };
