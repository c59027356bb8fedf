// Names one game's wire types, so that `create`, `watch` and `act` are checked. Each game has a file in games/.

export interface Game {
  kind: string;
  config: unknown;
  action: unknown;
  outcome: unknown;
  view: unknown;
  you: unknown;
  entry: unknown;
}
