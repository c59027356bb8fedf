// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.

/**
 * What makes a request happen once however often it is sent: 1 to 64 printable ASCII characters.
 */
export type Key = string;

export type Player = { id: PlayerId,
/**
 * The account's name; null for a guest.
 */
name: string | null, guest: boolean, };

/**
 * A guest or an account. It is public, and a guest keeps it on signing up.
 */
export type PlayerId = string;

/**
 * Why a request was not carried out. It is also the body of an HTTP error.
 */
export type Refusal = { code: string, message: string,
/**
 * Milliseconds to wait before sending the request again with the same key.
 */
retry_after?: number, };

/**
 * A room: 120 random bits in URL-safe Base64. Knowing it is what lets someone watch.
 */
export type RoomId = string;

/**
 * How many events a room has had. A new room is at 0.
 */
export type Seq = number;

/**
 * Milliseconds since 1970, UTC. Arithmetic saturates, since people can send any number.
 */
export type Timestamp = number;
