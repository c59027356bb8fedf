// Both games' views as Colyseus schemas. They have no null, so an empty string stands for it.
import { schema, t } from "@colyseus/schema";

export const Seat = schema({ player: t.string(), name: t.string() }, "Seat");
export const Result = schema({ winner: t.string(), line: t.array("uint8") }, "Result");
export const Round = schema({ board: t.array("string"), result: t.ref(Result).optional() }, "Round");

export const Table = schema(
  {
    round: t.uint32(),
    board: t.array("string"),
    turn: t.string(),
    result: t.ref(Result).optional(),
    seats: t.map(Seat),
    winsX: t.uint32(),
    winsO: t.uint32(),
    draws: t.uint32(),
    previous: t.ref(Round).optional(),
  },
  "Table",
);

export const Pick = schema(
  {
    player: t.string(),
    name: t.string(),
    at: t.float64(),
    commitment: t.string(),
    entropy: t.string(),
    nonce: t.uint32(),
  },
  "Pick",
);

export const Runner = schema(
  {
    id: t.uint16(),
    name: t.string(),
    odds: t.string(),
    chance: t.float64(),
    info: t.map("string"),
    picks: t.array(Pick),
  },
  "Runner",
);

export const Lobby = schema(
  {
    title: t.string(),
    intro: t.string(),
    phase: t.string(),
    closes_at: t.float64(),
    starts_at: t.float64(),
    chosen: t.uint16(),
    remaining: t.uint16(),
    spinning: t.array("string"),
    commitment: t.string(),
    runners: t.array(Runner),
  },
  "Lobby",
);
