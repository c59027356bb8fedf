import type { Fixture, Match, Side } from "@parlour/client/games/predictor";
import { expect, test } from "vitest";
import { compareNames } from "./names.ts";
import { planUpdate } from "./plan.ts";
import { asMatch, named } from "./sides.ts";

function row(id: string, home: Side | null, away: Side | null, more: Partial<Match> = {}): Match {
  return { id, round: "Cup", home, away, starts_at: null, ...more };
}

/** The matches as a view would show them. */
function pool(...matches: Match[]): Fixture[] {
  const link = (side: Side | null) => (side && typeof side === "object" ? side : undefined);
  return named(matches).map(({ match, home, away }) => {
    const sources = { home_from: link(match.home), away_from: link(match.away) };
    return { ...match, home, away, ...sources, result: match.result ?? null, locked: !!match.result };
  });
}

const score = (home: number, away: number, date?: string): Partial<Match> => ({
  result: { score: [home, away] },
  date,
});

function changes(fixtures: Fixture[], file: Match[]) {
  const { steps, additions } = planUpdate(fixtures, file, new Map());
  return [steps, additions].map((list) => list.map(({ change }) => change));
}

const KNOCK_OUT = [row("a", "Oak", "Ash"), row("b", "Elm", "Yew"), row("c", { winner_of: "a" }, { winner_of: "b" })];

test("matches are found by their sides, whatever their order, ids or way round", () => {
  const file = [
    row("a", "Yew", "Ash", score(2, 0)),
    row("b", "Ash", "Oak", score(3, 1)),
    row("c", "Elm", "Yew", score(0, 1)),
  ];
  expect(changes(pool(...KNOCK_OUT), file)).toEqual([
    [
      { id: "a", result: { score: [1, 3] } },
      { id: "b", result: { score: [0, 1] } },
      { id: "c", result: { score: [0, 2] } },
    ],
    [],
  ]);
});

test("a retirement and a shoot-out turn round with their match", () => {
  const file = [
    row("1", "Ash", "Oak", { result: { status: "retired", winner: "home", score: [0, 1] } }),
    row("2", "Yew", "Elm", { result: { score: [1, 1], shootout: [5, 4] } }),
  ];
  expect(changes(pool(...KNOCK_OUT), file)[0]).toEqual([
    { id: "a", result: { status: "retired", winner: "away", score: [1, 0] } },
    { id: "b", result: { score: [1, 1], shootout: [4, 5] } },
  ]);
});

test("two meetings of the same sides go by the nearest date", () => {
  const league = pool(row("a", "Oak", "Ash", { date: "2030-01-01" }), row("b", "Ash", "Oak", { date: "2030-05-01" }));
  expect(changes(league, [row("1", "Oak", "Ash", score(1, 0, "2030-05-02"))])[0]).toEqual([
    { id: "b", result: { score: [0, 1] } },
  ]);
});

test("a replay is added instead of overwriting the draw, and its winner moves on", () => {
  const drawn = pool({ ...row("a", "Oak", "Ash"), ...score(1, 1, "2030-01-01") }, row("b", { winner_of: "a" }, "Elm"));
  const file = [row("1", "Ash", "Oak", score(2, 0, "2030-01-11")), row("2", "Elm", "Ash", score(0, 4))];
  expect(changes(drawn, file)).toEqual([
    [{ id: "b", result: { score: [4, 0] } }, row("3", "Ash", "Oak", { ...score(2, 0, "2030-01-11"), replay_of: "a" })],
    [],
  ]);
});

test("an undrawn match takes the sides of the file's match at its time", () => {
  const slots = pool(row("a", null, null, { starts_at: 4e12 }), row("b", null, null, { starts_at: 4e12 + 4 * 3.6e6 }));
  const file = [row("1", "Elm", "Yew", { round: "Last four", starts_at: 4e12 + 4 * 3.6e6 })];
  expect(changes(slots, file)).toEqual([[{ id: "b", home: "Elm", away: "Yew" }], []]);
});

test("a newly drawn round is offered as an addition, under ids of its own", () => {
  const played = pool(row("2", "Oak", "Ash", score(1, 0)));
  const file = [row("1", "Oak", "Ash", score(1, 0)), row("2", { winner_of: "1" }, "Fir", { round: "Next" })];
  expect(changes(played, file)).toEqual([[], [row("3", "Oak", "Fir", { round: "Next" })]]);
});

test("a file that says less than the pool changes nothing", () => {
  const ahead = pool(row("a", "Oak", "Ash", { result: { score: [2, 1], regular: [1, 1] } }), ...KNOCK_OUT.slice(1));
  expect(changes(ahead, KNOCK_OUT)).toEqual([[], []]);
  expect(changes(ahead, [row("1", "Oak", "Ash", score(2, 1))])).toEqual([[], []]);
});

test("names are paired by spelling, by initials and by opponents, and new sides are left alone", () => {
  const ours = pool(
    row("a", "Zoë Oak", "Finn Ash"),
    row("b", "Lee Ash", "USA"),
    row("c", "Elm United", "Yew", score(0, 1)),
  );
  const file = [row("1", "zoe oak", "Ash F."), row("2", "Ash L.", "United States"), row("3", "Fir United", "Yew")];
  const { certain, doubtful, suggested } = compareNames(named(file), named(ours.map(asMatch)));
  expect(Object.fromEntries(certain)).toEqual({ "zoe oak": "Zoë Oak", Yew: "Yew" });
  expect(doubtful).toEqual(["Ash F.", "Ash L.", "Fir United", "United States"]);
  expect(Object.fromEntries(suggested)).toEqual({ "Ash F.": "Finn Ash", "Ash L.": "Lee Ash", "United States": "USA" });
});
