// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Player } from "../wire/basics.js";
import type { RoomId } from "../wire/basics.js";
import type { Seq } from "../wire/basics.js";
import type { Timestamp } from "../wire/basics.js";

/**
 * The reply to `act`.
 */
export type Acted<Outcome> = { seq: Seq, result?: Outcome, };

export type ListedRoom = { room: RoomId, game: string, title: string,
/**
 * When the caller opened it or first played in it.
 */
joined_at: Timestamp, };

/**
 * The reply to `create` and `match`.
 */
export type Opened = { room: RoomId, url: string, };

/**
 * The reply to `ping`.
 */
export type Pong = { now: Timestamp, };

/**
 * The reply to `rooms`: the caller's, newest first.
 */
export type RoomList = { rooms: Array<ListedRoom>, next?: string, };

/**
 * The reply to `hello`, `register` and `login`.
 */
export type Welcome = { player: Player,
/**
 * Keep it for the next `hello`. It may differ from the one that was sent.
 */
token: string, now: Timestamp, };
