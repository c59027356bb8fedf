// Prices, purchases and what the store shows, also where floats give out.

import Decimal from "break_infinity.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { copies, type Game } from "../rules/game.ts";
import { covers, GENERATORS, price } from "../rules/generators.ts";
import { tap } from "../rules/moves.ts";
import { outputOf, rate, tapWorth, tier } from "../rules/output.ts";
import { buyEverything, buyGenerator, buyUpgrade, generatorsOnSale, upgradesOnSale } from "../rules/store.ts";
import { UPGRADES } from "../rules/upgrades.ts";
import { anyCount, anyGame, anyGenerator, anyLines, expectClose, gameWith } from "./games.ts";

const [duck] = GENERATORS;
const upgrade = (id: string) => UPGRADES.find((it) => it.id === id);
const repeat = (times: number, game: Game, move: (game: Game) => Game) =>
  Array.from({ length: times }).reduce<Game>((now) => move(now), game);

test("fifteen taps buy the first duck, and fourteen do not", () => {
  const short = repeat(14, gameWith(0), tap);
  expect(buyGenerator(short, duck, 1)).toBe(short);
  const bought = buyGenerator(tap(short), duck, 1);
  expect([copies(bought, "duck"), rate(bought).toNumber()]).toEqual([1, 0.4]);
  expect(bought.lines.toNumber()).toBeCloseTo(0, 9);
});

test("buying ten costs what buying one ten times does", () => {
  fc.assert(
    fc.property(anyGenerator, anyCount, (generator, owned) => {
      const game = gameWith(price(generator, owned, 12), { owned: { [generator.id]: owned } });
      const [atOnce, singly] = [
        buyGenerator(game, generator, 10),
        repeat(10, game, (now) => buyGenerator(now, generator, 1)),
      ];
      expect([atOnce.owned, singly.owned]).toEqual(Array(2).fill({ [generator.id]: owned + 10 }));
      expectClose(atOnce.lines, singly.lines);
    }),
  );
});

test("prices match exact integer arithmetic, far past 1e308", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 12_000 }), fc.integer({ min: 1, max: 500 }), (owned, count) => {
      const [n, k] = [BigInt(owned), BigInt(count)];
      // 15 × 1.15^n × (1.15^k − 1) / 0.15, with 1.15 as 23/20, in units of 1e-15.
      const digits = `${(10n ** 17n * 23n ** n * (23n ** k - 20n ** k)) / 20n ** (n + k)}`;
      const exact = Decimal.fromMantissaExponent(Number(`${digits[0]}.${digits.slice(1, 17)}`), digits.length - 16);
      expectClose(price(duck, owned, count), exact);
    }),
  );
  expect(price(duck, 12_000, 1).exponent).toBe(729);
});

test("as many as possible is paid for, and leaves too little for one more", () => {
  fc.assert(
    fc.property(anyGenerator, anyCount, anyLines, (generator, owned, lines) => {
      const bought = buyGenerator(gameWith(lines, { owned: { [generator.id]: owned } }), generator, "max");
      const count = copies(bought, generator.id) - owned;
      expect(count === 0 || covers(lines, price(generator, owned, count))).toBe(true);
      expect(lines.lt(price(generator, owned, count + 1))).toBe(true);
    }),
  );
});

test("the exact price of some copies buys exactly that many", () => {
  fc.assert(
    fc.property(anyGenerator, anyCount, fc.integer({ min: 1, max: 3000 }), (generator, owned, count) => {
      const game = gameWith(price(generator, owned, count), { owned: { [generator.id]: owned } });
      const bought = buyGenerator(game, generator, "max");
      expect([copies(bought, generator.id), bought.lines.gte(0)]).toEqual([owned + count, true]);
    }),
  );
});

test("buying everything never lowers the output, and leaves nothing within reach", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const bought = buyEverything(game);
      expect(rate(bought).gte(rate(game))).toBe(true);
      expect(buyEverything(bought)).toBe(bought);
    }),
  );
});

test("each item is on sale from its threshold and not before", () => {
  for (const item of [...GENERATORS, ...UPGRADES]) {
    const onSale = (written: Decimal) => {
      const game = gameWith(0, { written, path: ("path" in item && item.path) || null });
      return [...generatorsOnSale(game), ...upgradesOnSale(game)].includes(item);
    };
    expect([onSale(item.threshold.times(0.999_999)), onSale(item.threshold)], item.name).toEqual([false, true]);
    expect(item.threshold.lte(item.cost), item.name).toBe(true);
  }
});

test("an upgrade is sold once, and does what it says", () => {
  const bought = buyUpgrade(gameWith(1000, { owned: { duck: 5 } }), upgrade("duck-1"));
  expect([bought.lines.toNumber(), rate(bought).toNumber(), tier(bought, duck)]).toEqual([700, 4, 1]);
  expect(buyUpgrade(bought, upgrade("duck-1"))).toBe(bought);
  expectClose(tapWorth(buyUpgrade(bought, upgrade("tap-1"))), 2);
});

test("output doubles at each 25th copy up to 100, and then at each 10th", () => {
  const each = (count: number) => Math.round(outputOf(gameWith(0), duck, count).toNumber() / count / 0.4);
  expect([24, 25, 50, 99, 100, 109, 110, 120].map(each)).toEqual([1, 2, 4, 8, 16, 16, 32, 64]);
});

test("ids are unique, and each generator has an upgrade for each of its three later looks", () => {
  expect(new Set(UPGRADES.map(({ id }) => id)).size).toBe(UPGRADES.length);
  const all = gameWith(0, { upgrades: UPGRADES.map(({ id }) => id) });
  expect(GENERATORS.map((generator) => tier(all, generator))).toEqual(Array(12).fill(3));
});
