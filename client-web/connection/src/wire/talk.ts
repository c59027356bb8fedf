// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Key } from "../wire/basics.js";
import type { PlayerId } from "../wire/basics.js";
import type { RoomId } from "../wire/basics.js";
import type { Timestamp } from "../wire/basics.js";

export type ChatMessage = {
/**
 * Higher for each later message of the room.
 */
id: number, player: PlayerId, name: string, text: string, at: Timestamp, };

export type ChatMode = "on" | "off" | "reactions";

/**
 * Someone who may neither say nor signal anything in a room.
 */
export type Muted = { player: PlayerId, name: string, };

/**
 * The request `say`.
 */
export type Say = { room: string, key: Key, text: string, };

/**
 * The request `signal`.
 */
export type Signal = { room: string, data: unknown, };

/**
 * A push that comes only to a socket whose `watch` had `"talk": true`.
 */
export type Talk = { "type": "chat", room: RoomId, messages: Array<ChatMessage>, removed: Array<number>, mode: ChatMode, } | { "type": "signal", room: RoomId, player: PlayerId, data: unknown, };

/**
 * Further fields of `watch`.
 */
export type WatchOptions = {
/**
 * Asks for the pushes `chat` and `signal`.
 */
talk: boolean,
/**
 * Lets a `patch` have [`you_ops`](crate::push::YouPatch) in place of `you`.
 */
you_patches: boolean, };
