// The one error that the client throws.

import type { Refusal } from "./wire/basics.js";

/**
 * A request that was not carried out. Besides the server's codes there are the client's own: `closed`,
 * `disconnected` (the outcome is unknown) and `signed_out` (the player who asked is no longer connected).
 */
export class Refused extends Error {
  override readonly name = "Refused";
  readonly code: string;
  /** The refusal as it came. An importer's has further fields. */
  readonly body: Refusal;

  constructor(body: Refusal) {
    super(body.message);
    this.code = body.code;
    this.body = body;
  }
}
