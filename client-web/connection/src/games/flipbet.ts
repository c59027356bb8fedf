// The wire types of `flipbet`, under one name.

import type * as wire from "../wire/flipbet.js";

export type * from "../wire/flipbet.js";

export interface FlipBet {
  kind: "flipbet";
  config: wire.Config;
  action: wire.Action;
  outcome: wire.Outcome;
  view: wire.View;
  you: null;
  entry: wire.Entry;
}
