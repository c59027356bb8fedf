// The wire types of `sweepstake`, under one name.

import type * as wire from "../wire/sweepstake.js";

export type * from "../wire/sweepstake.js";

export interface Sweepstake {
  kind: "sweepstake";
  config: wire.Config;
  action: wire.Action;
  outcome: wire.Outcome;
  view: wire.View;
  you: wire.You;
  entry: wire.Entry;
}
