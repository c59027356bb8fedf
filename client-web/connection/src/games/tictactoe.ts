// Tic-tac-toe's wire types, for `create`, `watch` and `act`.

import type * as wire from "../wire/tictactoe.js";

export type * from "../wire/tictactoe.js";

export interface TicTacToe {
  kind: "tictactoe";
  config: Partial<wire.Config>;
  action: wire.Action;
  outcome: undefined;
  view: wire.View;
  you: wire.You;
  entry: wire.Entry;
}
