import type { Fixture } from "@parlour/client/games/predictor";
import { expect, test } from "vitest";
import { groupsOf } from "./groups.ts";
import { knockOutOf, layOut } from "./layout.ts";
import { pathOf } from "./rounds.ts";
import { ahead, type Score, standIn } from "./scores.ts";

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

test("a league is one table, by points and then difference, and has no bracket", () => {
  const league = [
    played("1", "1", "Oak", "Ash", [1, 0]),
    played("2", "2", "Ash", "Elm", [4, 0]),
    played("3", "3", "Elm", "Oak", [2, 2]),
    played("4", "4", "Elm", "Ash", [0, 0]),
  ];
  const [table, ...others] = groupsOf(league);
  expect(table?.rows.map(({ name, points }) => `${name} ${points}`)).toEqual(["Ash 4", "Oak 4", "Elm 2"]);
  expect([others, knockOutOf(league).ties, groupsOf(CUP)]).toEqual([[], [], []]);
});

test("a default by name gives the higher number to its side, once the sides are known", () => {
  expect(standIn({ score: [1, 3], winner: "a_z" }, { first: "home" })).toEqual([3, 1]);
  expect(standIn({ score: [3, 1], winner: "z_a" }, { first: "home" })).toEqual([1, 3]);
  expect(standIn({ score: [3, 1], winner: "a_z" }, {})).toBeUndefined();
  expect(standIn({ score: [1, 3], winner: "home" }, {})).toEqual([1, 3]);
});
