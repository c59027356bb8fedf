// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Timestamp } from "../wire/basics.js";

export interface Clicker {
  kind: "clicker";
  config: Partial<Config>;
  action: Action;
  outcome: Saved;
  view: View;
  you: null;
  entry: null;
}

export type Action = { "type": "save", revision: number, data: Record<string, unknown>, };

export type Config = Record<symbol, never>;

/**
 * The result of `save`.
 */
export type Saved = {
/**
 * What the next `save` must name.
 */
revision: number, };

export type View = {
/**
 * How many saves there have been.
 */
revision: number, saved_at: Timestamp | null, data: Record<string, unknown> | null, };
