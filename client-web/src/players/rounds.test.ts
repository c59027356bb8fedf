// What a player's page makes of their rated rounds.

import type { RatedRound } from "@parlour/client/wire/arena";
import { expect, test } from "vitest";
import { signed } from "../ui/signed.ts";
import { marksAround } from "./axis.ts";
import { course, outcome, seenBy } from "./rounds.ts";

/** Player "0" has the first of `places`. */
function round(places: number[], rating = 1500, change = 0): RatedRound {
  const seats = places.map((place, seat) => ({ player: `${seat}`, name: "", owner: null, place, rating, change }));
  return { number: 1, room: "room", at: 0, seats };
}

test("a round of two is won, drawn or lost, and one of more has places among those who were rated", () => {
  const rounds = [round([1, 2]), round([1, 1]), round([3, 2]), round([3, 1, 4]), round([1, 1, 3])];
  expect(seenBy("0", rounds).map(outcome)).toEqual(["Won", "Drew", "Lost", "Place 2 of 3", "Place 1 of 3"]);
});

test("a chart starts from the rating before the earliest round", () => {
  expect(course(seenBy("0", [round([2, 1], 1600, -60), round([1, 2], 1660, 160)]))).toEqual([1500, 1660, 1600]);
});

test("a change that rounds to nothing has no sign", () => {
  expect([12.4, -2.6, -0.2].map(signed)).toEqual(["+12", "−3", "0"]);
});

test("an axis encloses any ratings, even one that has not moved", () => {
  expect(marksAround(1500, 1500)).toEqual([1500, 1510]);
  expect(marksAround(1338, 1662)).toEqual([1300, 1400, 1500, 1600, 1700]);
  expect(marksAround(0, 4000)).toEqual([0, 1000, 2000, 3000, 4000]);
});
