// The simulated player's decision on the pacing. It prints the tables that docs/games/clicker.md must hold.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GENERATORS } from "../rules/generators.ts";
import { hasOverflowed } from "../rules/moves.ts";
import { pacingTables, playEveryWay } from "../simulation/pacing.ts";
import { DAY, HOUR, MINUTE, Run, STYLES } from "../simulation/player.ts";

const runs = playEveryWay();
const every = Object.entries(runs).flatMap(([style, paths]) =>
  Object.entries(paths).map(([path, run]) => ({ name: `${style} ${path}`, run })),
);

function longestWaitInFirstHour(times: number[]): number {
  const marks = [0, ...times.filter((at) => at < HOUR), HOUR];
  return Math.max(...marks.slice(1).map((at, index) => at - marks[index]));
}

test.each(every)("the $name player reaches the kill screen, with every generator", ({ run }) => {
  expect([hasOverflowed(run.game), run.game.reach]).toEqual([true, GENERATORS.length]);
});

test.each(every)(
  "the $name player buys within 15 s, and finds something new every few minutes of the first hour",
  ({ run }) => {
    expect(run.purchases[0]).toBeLessThanOrEqual(15_000);
    expect(longestWaitInFirstHour(run.milestones.map(({ at }) => at))).toBeLessThanOrEqual(6 * MINUTE);
  },
);

test.each(every)("the next purchase is never out of the $name player's reach", ({ run }) => {
  expect(longestWaitInFirstHour(run.purchases)).toBeLessThanOrEqual(3 * MINUTE);
  expect(run.emptyVisits).toBe(0);
});

test("each path is clearly the better one for its style", () => {
  expect(runs.active.crunch.now).toBeLessThan(0.85 * runs.active.balance.now);
  expect(runs.casual.balance.now).toBeLessThan(0.85 * runs.casual.crunch.now);
  expect(runs.daily.balance.now).toBeLessThan(0.85 * runs.daily.crunch.now);
});

test("short daily visits reach the end in three to seven weeks", () => {
  for (const { now } of [runs.casual.balance, runs.daily.balance]) {
    expect(now).toBeGreaterThan(21 * DAY);
    expect(now).toBeLessThan(49 * DAY);
  }
});

test("whoever goes on past the end keeps making headway", () => {
  const { game } = new Run(STYLES.daily, "balance", ({ codebase }) => codebase.gte("1e400"));
  expect(game.codebase.exponent).toBeGreaterThanOrEqual(400);
});

test("the docs give this pacing", () => {
  const tables = pacingTables(runs);
  console.log(tables);
  expect(readFileSync(new URL("../../../docs/games/clicker.md", import.meta.url), "utf8")).toContain(tables);
});
