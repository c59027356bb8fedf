// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Player } from "../wire/basics.js";
import type { PlayerId } from "../wire/basics.js";
import type { RoomId } from "../wire/basics.js";
import type { Seq } from "../wire/basics.js";
import type { Timestamp } from "../wire/basics.js";

export type Accepted = { id: number, };

export type Board = { board: string, total: number, top: Array<Standing>,
/**
 * The follower's own entry with its neighbours.
 */
around: Array<Standing>, you: Standing | null, };

export type Countdown = { room: RoomId, now: Timestamp,
/**
 * Those still ahead, by name.
 */
deadlines: { [key in string]: Timestamp }, };

export type Gone = { room: RoomId, };

export type Patch = { room: RoomId, from: Seq, seq: Seq,
/**
 * RFC 6902 operations on the view at `from`: `add`, `remove` and `replace`.
 */
ops: { op: "add" | "remove" | "replace", path: string, value?: unknown }[], you?: unknown, };

export type Presence = { room: RoomId,
/**
 * Sockets that watch the room.
 */
watching: number,
/**
 * At most 50 of the room's players who are among them.
 */
online: Array<PlayerId>, };

export type Refused = {
/**
 * Null where the frame held no id that could be read.
 */
id: number | null, code: string, message: string,
/**
 * Milliseconds to wait before sending the request again with the same key.
 */
retry_after?: number, };

/**
 * One frame from the server. Clients ignore the types and fields that they don't know.
 */
export type ServerMessage = { "type": "ok" } & Accepted | { "type": "error" } & Refused | { "type": "state" } & State | { "type": "patch" } & Patch | { "type": "countdown" } & Countdown | { "type": "presence" } & Presence | { "type": "board" } & Board | { "type": "gone" } & Gone | { "type": "signed_out" };

/**
 * One entry of a board. Equal scores share a rank, and whoever got there first is listed first.
 */
export type Standing = { rank: number,
/**
 * Null for the house's entries and for a room's members.
 */
player: PlayerId | null,
/**
 * On a room's own board, the member's id.
 */
member?: number, name: string, score: number, };

export type State = { room: RoomId, game: string, seq: Seq, view: unknown,
/**
 * In the first `state`, and whenever it differs from the last one sent.
 */
you?: unknown, };

/**
 * A push that comes only to a socket whose `hello` had `"updates": true`.
 */
export type Update = { "type": "renamed", player: Player, } | { "type": "site_changed" };

/**
 * A further field of `patch`, for a `watch` that had `"you_patches": true`.
 */
export type YouPatch = {
/**
 * In place of `you`: the operations on the last one that this socket was sent.
 */
you_ops?: Patch["ops"], };
