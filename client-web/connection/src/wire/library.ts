// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { RoomId } from "../wire/basics.js";
import type { Timestamp } from "../wire/basics.js";

export type Field = { name: string, label: string, type: FieldKind, help?: string, default?: string | number | boolean, choices?: Array<string>, };

export type FieldKind = "text" | "lines" | "number" | "choice" | "switch";

/**
 * `GET /api/codes/{code}`.
 */
export type FoundTable = { room: RoomId, };

export type GameError = { version: string,
/**
 * It begins with the file and the line, where there is one.
 */
message: string, count: number, last_at: Timestamp, };

export type Move = {
/**
 * What `POST /api/dev/back` takes as `to`.
 */
number: number,
/**
 * `setup`, `action`, `joined`, `timeout`, `left`, `wake`, `reload` or `bot`.
 */
call: string, seat: number | null, action: unknown,
/**
 * Why it changed nothing: a refusal, or an error with its file and line.
 */
problem: string | null,
/**
 * Whether the `problem` is an error rather than a refusal.
 */
failed: boolean,
/**
 * Whether the round can be put back to just after it.
 */
can_return: boolean,
/**
 * What the rules wrote to `console`.
 */
logs: Array<string>, };

export type OpenTable = { room: RoomId, game: string, title: string, seated: number, seats: number, };

/**
 * `GET /api/tables`.
 */
export type OpenTables = { tables: Array<OpenTable>, };

/**
 * An entry of `GET /api/admin/games`.
 */
export type StoredGame = { added_at: Timestamp,
/**
 * It came with the program.
 */
shipped: boolean,
/**
 * It takes no new tables.
 */
removed: boolean,
/**
 * The latest 20 different errors, newest first.
 */
errors: Array<GameError>, kind: string, version: string, title: string, description: string, min_seats: number, max_seats: number, move_seconds: number | null, has_bot: boolean,
/**
 * Whether people may sit down and stand up during a round.
 */
joinable: boolean,
/**
 * Whether `match` pairs strangers for it.
 */
pairs: boolean,
/**
 * The actions that are the host's.
 */
host_actions: Array<string>,
/**
 * A picture for its card, as a path beside its page.
 */
icon: string | null,
/**
 * What to ask whoever opens a table. The answers are its `options`, by name.
 */
fields: Array<Field>, };

/**
 * One version of a game. Its page is at `games/KIND/VERSION/`.
 */
export type TableGame = { kind: string, version: string, title: string, description: string, min_seats: number, max_seats: number, move_seconds: number | null, has_bot: boolean,
/**
 * Whether people may sit down and stand up during a round.
 */
joinable: boolean,
/**
 * Whether `match` pairs strangers for it.
 */
pairs: boolean,
/**
 * The actions that are the host's.
 */
host_actions: Array<string>,
/**
 * A picture for its card, as a path beside its page.
 */
icon: string | null,
/**
 * What to ask whoever opens a table. The answers are its `options`, by name.
 */
fields: Array<Field>, };

/**
 * `GET /api/games`.
 */
export type TableGames = { games: Array<TableGame>, };

/**
 * `GET /api/dev`, under `parlour game dev`.
 */
export type Workbench = {
/**
 * The latest version that loaded.
 */
game: TableGame | null,
/**
 * Why the folder, as it now is, does not load.
 */
error: string | null,
/**
 * What looks like a slip in the version that loaded.
 */
warnings: Array<string>,
/**
 * The state of the `room` that was asked about, after its latest move.
 */
state: unknown,
/**
 * Its round's latest 500 calls to the rules, oldest first.
 */
moves: Array<Move>, };
