// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Timestamp } from "./basics.js";

/**
 * One of a match's two sides.
 */
export type End = "home" | "away";

/**
 * The match that a side comes from, by id. Where that match is replayed, the replay decides.
 */
export type Link = { "winner_of": string } | { "loser_of": string };

export type Match = { id: string, round: string,
/**
 * Null while undrawn.
 */
home: Side | null, away: Side | null,
/**
 * When picks lock.
 */
starts_at: Timestamp | null,
/**
 * The day of play, as `2015-07-01`, where the time is not known. It locks nothing.
 */
date?: string, group?: string,
/**
 * The match that this one replays. The winner here wins the tie.
 */
replay_of?: string,
/**
 * Its winner is the champion.
 */
final?: boolean, result?: MatchResult, };

/**
 * A new match, or new values for some fields of the one with this id. A field left out stays as it is; null clears it.
 */
export type MatchChange = { id: string, round?: string, home?: Side | null, away?: Side | null, starts_at?: Timestamp | null, date?: string | null, group?: string | null, replay_of?: string | null, final?: boolean, result?: MatchResult | null, };

export type MatchResult = {
/**
 * At the end of play, without a shoot-out. Only a match that was not played out may lack it.
 */
score?: [number, number],
/**
 * After 90 minutes.
 */
regular?: [number, number], shootout?: [number, number], status?: Status,
/**
 * Needed for `retired` and `walkover`, since a player can win while behind.
 */
winner?: End, };

/**
 * Who plays: a name, or whoever comes out of another match.
 */
export type Side = string | Link;

export type Status = "played" | "retired" | "walkover" | "void";
