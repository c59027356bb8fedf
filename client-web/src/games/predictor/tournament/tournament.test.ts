import type { Fixture } from "@parlour/client/games/predictor-latest";
import { expect, test } from "vitest";
import { fateOf } from "./fate.ts";
import { knockOutOf, layOut } from "./layout.ts";
import { roundsOf } from "./rounds.ts";
import { currentRound, inOrderOfPlay } from "./schedule.ts";
import { ahead, type Score, standIn } from "./scores.ts";
import { pathOf, tiesOf } from "./ties.ts";

function played(id: string, round: string, home: string, away: string, score: Score, more = {}): Fixture {
  return { id, round, home, away, starts_at: null, locked: true, result: { score }, winner: ahead(score), ...more };
}

const CUP = [
  played("1", "First", "Oak", "Ash", [1, 1]),
  played("2", "First", "Elm", "Yew", [2, 0]),
  played("3", "Semis", "Elm", "Fir", [1, 0]),
  played("4", "Semis", "Box", "Ash", [0, 3]),
  played("5", "First", "Ash", "Oak", [1, 0], { replay_of: "1" }),
  played("6", "Third place", "Fir", "Box", [1, 0]),
  played("7", "Final", "Ash", "Elm", [1, 0]),
];

test("a cup with no links is drawn as a tree by its winners' names, with the play-off apart", () => {
  const { ties, playOffs } = knockOutOf(CUP);
  const places = layOut(ties).columns.map(({ matches }) => matches.map((tie) => `${tie.first.id}@${tie.row}`).join());
  expect(places).toEqual(["1@0,2@1", "4@0,3@1", "7@0.5"]);
  expect(playOffs.map(({ first }) => first.id)).toEqual(["6"]);
  expect(layOut(ties, 2).rows).toBe(1);
});

test("a path has each replay after the match that it replays", () => {
  expect(pathOf("Ash", CUP).map(({ id }) => id)).toEqual(["1", "5", "4", "7"]);
});

test("a league has no bracket", () => {
  const league = [
    played("1", "1", "Oak", "Ash", [1, 0]),
    played("2", "2", "Ash", "Elm", [4, 0]),
    played("3", "3", "Elm", "Oak", [2, 2]),
    played("4", "4", "Elm", "Ash", [0, 0]),
  ];
  expect(knockOutOf(league).ties).toEqual([]);
});

test("a default by name gives the higher number to its side, once the sides are known", () => {
  expect(standIn({ score: [1, 3], winner: "a_z" }, { first: "home" })).toEqual([3, 1]);
  expect(standIn({ score: [3, 1], winner: "z_a" }, { first: "home" })).toEqual([1, 3]);
  expect(standIn({ score: [3, 1], winner: "a_z" }, {})).toBeUndefined();
  expect(standIn({ score: [1, 3], winner: "home" }, {})).toEqual([1, 3]);
});

function toPlay(id: string, round: string, starts_at: number | null, more = {}): Fixture {
  return { id, round, home: `Home ${id}`, away: `Away ${id}`, starts_at, locked: false, result: null, ...more };
}

test("a two-legged tie is one tie, won by whoever went through and not by either leg's winner", () => {
  const first = played("1", "Semis", "Oak", "Ash", [3, 0]);
  const second = played("2", "Semis", "Ash", "Oak", [1, 0], { second_leg_of: "1", through: "away" });
  expect(tiesOf([first, second])).toEqual([{ first, round: "Semis", legs: [first, second], winner: "Oak" }]);
  expect(tiesOf([first, toPlay("2", "Semis", null, { second_leg_of: "1" })])[0]?.winner).toBeNull();
});

test("a side is out in its group once the knock-out has no place left for it", () => {
  const group = [
    played("1", "Groups", "Oak", "Ash", [1, 0], { group: "A" }),
    played("2", "Groups", "Elm", "Yew", [1, 0], { group: "B" }),
  ];
  const fate = (final: Fixture) => fateOf("Ash", { champion: null, matches: [...group, final] });
  expect(fate(toPlay("3", "Final", null, { home: "Elm", away: null }))).toBe("No more matches so far");
  expect(fate(toPlay("3", "Final", null, { home: "Elm", away: "Oak" }))).toBe("Out in Group A");
});

test("a postponed match does not hold a page on its old round", () => {
  const NOW = 100;
  const opening = (due: (match: Fixture) => boolean, ...matches: Fixture[]) =>
    currentRound(roundsOf(matches), due, NOW)?.name;
  const open = ({ locked }: Fixture) => !locked;
  const unplayed = ({ result }: Fixture) => !result;
  const done = (id: string, round: string, starts_at: number | null) =>
    played(id, round, "Oak", "Ash", [1, 0], { starts_at });

  expect(opening(open, toPlay("a", "1", 900), toPlay("b", "2", 200))).toBe("2");
  expect(opening(open, toPlay("a", "1", 150), done("b", "2", 50), toPlay("c", "3", 200))).toBe("1");
  expect(opening(open, toPlay("a", "1", null), done("b", "2", null), toPlay("c", "3", null))).toBe("3");
  const abandoned = toPlay("a", "1", 10, { locked: true });
  expect(opening(unplayed, abandoned, toPlay("b", "2", 200))).toBe("1");
  expect(opening(unplayed, abandoned, done("b", "2", 50), toPlay("c", "3", 200))).toBe("3");
  // A final whose time is known before anyone else's does not come first.
  expect(opening(open, toPlay("a", "Semis", null), toPlay("b", "Final", 900, { home: null }))).toBe("Semis");
});

test("matches go by their own day where a whole round locks at once, and those with no time go last", () => {
  const lock = Date.parse("2015-06-29T09:00Z");
  const round = [
    toPlay("none", "1", null),
    toPlay("postponed", "1", Date.parse("2015-08-01T09:00Z"), { date: "2015-06-29" }),
    toPlay("later", "1", lock, { date: "2015-07-01" }),
    toPlay("first", "1", lock),
  ];
  expect(inOrderOfPlay(round).map(({ id }) => id)).toEqual(["first", "later", "postponed", "none"]);
});
