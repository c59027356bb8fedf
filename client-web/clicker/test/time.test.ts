// Time on the page, time away, and a clock that someone changes.

import fc from "fast-check";
import { expect, test } from "vitest";
import { type Game, ZERO } from "../rules/game.ts";
import { awayCap, boost, rate } from "../rules/output.ts";
import { comeBack, play, SPANS_KEPT } from "../rules/time.ts";
import { anyGame, expectClose, gameWith, HOUR, START } from "./games.ts";

/** Writes four lines a second, for up to two hours away. */
const ducks = gameWith(0, { owned: { duck: 10 } });
const AN_HOURS_LINES = 14_400;
const backAt = (game: Game, hours: number) => comeBack(game, START + hours * HOUR)[0];

test("one long absence earns what many short steps do, up to the cap", () => {
  const shares = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(anyGame, shares, (rich, shares) => {
      const game = { ...rich, lines: ZERO };
      const steps = shares.map((share) => (share * awayCap(game)) / 40_000);
      const [once] = comeBack(
        game,
        steps.reduce((sum, step) => sum + step, START),
      );
      const absences = steps.reduce((now, step) => comeBack(now, now.seenAt + step)[0], game);
      const ticks = steps.reduce((now, step) => play(now, step, now.seenAt + step), game);
      expectClose(absences.lines, once.lines);
      expectClose(ticks.lines.times(boost(game, "away")), once.lines);
    }),
  );
});

test("an absence past the cap earns what the cap does", () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), (game, extra) => {
      const [, { earned, away }] = comeBack(game, START + awayCap(game) + extra);
      expectClose(earned, rate(game).times((awayCap(game) / 1000) * boost(game, "away")));
      expect(away).toBe(awayCap(game) + extra);
    }),
  );
});

test("upgrades raise the cap tier by tier", () => {
  const tiers = ["cap-1", "cap-2", "cap-3", "cap-4", "balance-3"];
  const hours = (count: number) => awayCap(gameWith(0, { path: "balance", upgrades: tiers.slice(0, count) })) / HOUR;
  expect([0, 1, 2, 3, 4, 5].map(hours)).toEqual([2, 4, 8, 12, 24, 72]);
});

test("coming back twice at the same moment is credited once", () => {
  expectClose(backAt(backAt(ducks, 1), 1).lines, AN_HOURS_LINES);
});

test("a clock set back takes nothing away, and play goes on earning", () => {
  const setBack = backAt(backAt(ducks, 1), -5);
  expectClose(setBack.lines, AN_HOURS_LINES);
  expectClose(play(setBack, 1000, setBack.seenAt + 1000).lines, AN_HOURS_LINES + 4);
});

test("a clock set back and forward again earns nothing twice", () => {
  expectClose([1, 0, 1, 0, 1].reduce(backAt, ducks).lines, AN_HOURS_LINES);
  expectClose([1000, 0, 1000].reduce(backAt, ducks).lines, 2 * AN_HOURS_LINES);
  expectClose([0, 1].reduce(backAt, play(ducks, HOUR, START + HOUR)).lines, AN_HOURS_LINES);
});

test("a clock that was a year out, either way, does not cost a year of time away", () => {
  // Enough long absences to fill the list of paid spans.
  const veteran = Array.from({ length: 3 * SPANS_KEPT }, (_, day) => day * 24).reduce(backAt, ducks);
  const today = 3 * SPANS_KEPT * 24;
  const earnedBetween = (game: Game, from: number) => comeBack(backAt(game, from), START + (from + 1) * HOUR)[1].earned;
  expectClose(earnedBetween(backAt(veteran, today + 8760), today), AN_HOURS_LINES);
  expectClose(earnedBetween([-8760, -8759, -8758].reduce(backAt, veteran), -8700), AN_HOURS_LINES);
});

test("however the clock jumps, the balance never falls and no hour earns twice", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -60, max: 60 }), { maxLength: 80, size: "max" }), (jumps) => {
      let game = ducks;
      const hoursPassed = new Set<number>();
      for (const hour of jumps) {
        const from = Math.max((game.seenAt - START) / HOUR, hour - 2);
        for (let passed = from; passed < hour; passed++) hoursPassed.add(passed);
        const next = backAt(game, hour);
        expect(next.lines.gte(game.lines) && next.paid.length <= SPANS_KEPT).toBe(true);
        game = next;
      }
      expect(Math.round(game.lines.toNumber())).toBeLessThanOrEqual(hoursPassed.size * AN_HOURS_LINES);
    }),
  );
});
