// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { Match } from "../games/predictor.js";
import type { Sport } from "../games/predictor.js";
import type { NewRunner } from "../games/sweepstake.js";

export type Column = {
/**
 * Counted from 1.
 */
number: number,
/**
 * Empty if it has none.
 */
heading: string,
/**
 * Its first few different values.
 */
samples: Array<string>, role: Role | null, };

/**
 * How to read `01/07/2015`.
 */
export type DateOrder = "day_first" | "month_first";

/**
 * The body of an importer's error.
 */
export type Failure = {
/**
 * Null if no table could be read at all.
 */
layout: Layout | null, code: string, message: string,
/**
 * Milliseconds to wait before sending the request again with the same key.
 */
retry_after?: number, };

/**
 * How a file was read, so that the organiser can point to another sheet or column.
 */
export type Layout = {
/**
 * Empty unless the file is a workbook.
 */
sheets: Array<string>, sheet: string | null,
/**
 * Counted from 1, as a spreadsheet does; 0 if there are no headings.
 */
heading_row: number, columns: Array<Column>, };

/**
 * The reply of `/api/import/matches`.
 */
export type Matches = {
/**
 * In playing order.
 */
matches: Array<Match>,
/**
 * Each doubt, as a sentence that names its row or column.
 */
warnings: Array<string>,
/**
 * Null where nothing in the file tells.
 */
sport: Sport | null, best_of: number | null, layout: Layout, };

/**
 * The query of both routes. Whatever is left out is worked out from the file.
 */
export type Options = {
/**
 * The zone of the file's times, as `Europe/London` or `+03:00`. Without it: UTC, and a warning.
 */
zone?: string,
/**
 * The name of a workbook's sheet.
 */
sheet?: string,
/**
 * The number of the row that holds the headings, or 0 if there are none.
 */
heading_row?: number,
/**
 * Pairs of a role and a column's number or heading, as `name:2,odds:SP`. Column 0 means that there is none.
 */
columns?: string, order?: DateOrder, };

/**
 * What a column is used for. Runners have `name` and `odds`; matches have the rest, and `name` for a list in draw order.
 */
export type Role = "name" | "odds" | "number" | "round" | "group" | "date" | "time" | "home" | "away" | "winner" | "loser" | "sides" | "score" | "home_score" | "away_score" | "regular" | "shootout" | "home_shootout" | "away_shootout" | "status";

/**
 * The reply of `/api/import/runners`.
 */
export type Runners = { runners: Array<NewRunner>,
/**
 * Each doubt, as a sentence that names its row or column.
 */
warnings: Array<string>, layout: Layout, };
