// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.

/**
 * The player's own share in a draw: up to 64 bytes of text, kept exactly as sent.
 */
export type Entropy = string;

/**
 * The `fair` part of a view.
 */
export type Fair = {
/**
 * The SHA-256 of the seed now in use.
 */
commitment: Hex32,
/**
 * The last ten earlier seeds, oldest first.
 */
revealed: Array<Revealed>, };

/**
 * Thirty-two bytes, written in hex: a seed, or the SHA-256 of one.
 */
export type Hex32 = string;

/**
 * The record of one draw.
 */
export type Proof = { commitment: Hex32, entropy: Entropy,
/**
 * Counts the seed's draws from 0, with no gaps.
 */
nonce: number, among: number, choice: number, };

export type Revealed = { commitment: Hex32, seed: Hex32, };
