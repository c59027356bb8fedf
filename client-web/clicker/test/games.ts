// Games for tests to start from, and a comparison for numbers of any size.

import Decimal from "break_infinity.js";
import fc from "fast-check";
import { expect } from "vitest";
import { earn, type Game, newGame } from "../rules/game.ts";
import { GENERATORS } from "../rules/generators.ts";
import { UPGRADES } from "../rules/upgrades.ts";

fc.configureGlobal({ seed: 1024, numRuns: 150 });

export const START = 1_700_000_000_000;
export const HOUR = 3_600_000;

export function gameWith(lines: Decimal | string | number, rest: Partial<Game> = {}): Game {
  return { ...earn(newGame(START), new Decimal(lines)), ...rest };
}

/** From 1 to about 1e2000. */
export const anyLines = fc
  .tuple(fc.integer({ min: 1000, max: 9999 }), fc.oneof(fc.nat(12), fc.nat(2000), fc.integer({ min: 300, max: 320 })))
  .map(([digits, exponent]) => Decimal.fromMantissaExponent(digits / 1000, exponent));

export const anyGenerator = fc.constantFrom(...GENERATORS);
export const anyCount = fc.oneof(fc.nat(120), fc.nat(20_000));

export const anyGame: fc.Arbitrary<Game> = fc
  .record({
    lines: anyLines,
    owned: fc.dictionary(
      anyGenerator.map(({ id }) => id),
      anyCount,
      { noNullPrototype: true },
    ),
    upgrades: fc.subarray(UPGRADES.map(({ id }) => id)),
    path: fc.constantFrom(null, "crunch" as const, "balance" as const),
    rewrites: fc.nat(40),
  })
  .map(({ lines, ...rest }) => gameWith(lines, rest));

/** The two agree to nine digits. */
export function expectClose(actual: Decimal, expected: Decimal | string | number): void {
  const error = actual.minus(expected).abs();
  expect(error.lte(new Decimal(expected).times(1e-9)), `${actual} should be ${expected}`).toBe(true);
}
