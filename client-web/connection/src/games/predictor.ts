// The score predictor's types.

import type * as wire from "../wire/predictor.js";

export type * from "../wire/predictor.js";

export interface Predictor {
  kind: "predictor";
  config: wire.Config;
  action: wire.Action;
  outcome: wire.Outcome;
  view: wire.View;
  you: wire.You;
  entry: wire.Entry;
}
