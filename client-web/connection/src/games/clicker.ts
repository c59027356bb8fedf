// Code Clicker's cloud saves.

import type * as wire from "../wire/clicker.js";

export type * from "../wire/clicker.js";

export interface Clicker {
  kind: "clicker";
  config: wire.Config;
  action: wire.Action;
  outcome: wire.Saved;
  view: wire.View;
  you: null;
  entry: null;
}
