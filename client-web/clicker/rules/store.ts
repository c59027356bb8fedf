// What the store shows, and buying from it. A purchase that cannot be made returns the same game.

import Decimal from "break_infinity.js";
import { copies, type Game, ZERO } from "./game.ts";
import { affordable, covers, GENERATORS, type Generator, price } from "./generators.ts";
import { outputOf } from "./output.ts";
import { isForPath, UPGRADES, type Upgrade } from "./upgrades.ts";

export type Quantity = 1 | 10 | "max";

export function generatorsOnSale(game: Game): Generator[] {
  return GENERATORS.filter((generator) => covers(game.written, generator.threshold));
}

export function upgradesOnSale(game: Game): Upgrade[] {
  return UPGRADES.filter((upgrade) => isOnSale(game, upgrade));
}

/** The cheapest upgrade that the store is yet to show. */
export function comingUpgrade(game: Game): Upgrade | undefined {
  return UPGRADES.find((upgrade) => isForPath(upgrade, game.path) && !covers(game.written, upgrade.threshold));
}

function isOnSale(game: Game, upgrade: Upgrade): boolean {
  return (
    covers(game.written, upgrade.threshold) && isForPath(upgrade, game.path) && !game.upgrades.includes(upgrade.id)
  );
}

/** The copies that `quantity` comes to, and their price. When "max" is none, it quotes for one. */
export function quote(game: Game, generator: Generator, quantity: number | "max"): { count: number; cost: Decimal } {
  const owned = copies(game, generator.id);
  const count = quantity === "max" ? Math.max(1, affordable(generator, owned, game.lines)) : quantity;
  return { count, cost: price(generator, owned, count) };
}

function pay(game: Game, cost: Decimal): Game {
  return { ...game, lines: Decimal.max(ZERO, game.lines.minus(cost)), purchases: game.purchases + 1 };
}

export function buyGenerator(game: Game, generator: Generator, quantity: number | "max"): Game {
  const { count, cost } = quote(game, generator, quantity);
  if (!covers(game.lines, cost)) return game;
  return {
    ...pay(game, cost),
    owned: { ...game.owned, [generator.id]: copies(game, generator.id) + count },
    reach: Math.max(game.reach, GENERATORS.indexOf(generator) + 1),
  };
}

export function buyUpgrade(game: Game, upgrade: Upgrade): Game {
  if (!isOnSale(game, upgrade) || !covers(game.lines, upgrade.cost)) return game;
  return { ...pay(game, upgrade.cost), upgrades: [...game.upgrades, upgrade.id] };
}

/** Spends the balance in one go: on upgrades, then on as many as possible of each generator, the best first. */
export function buyEverything(game: Game): Game {
  const upgraded = upgradesOnSale(game).reduce(buyUpgrade, game);
  const offers = generatorsOnSale(upgraded).map((generator) => {
    const owned = copies(upgraded, generator.id);
    const count = affordable(generator, owned, upgraded.lines);
    const gain = outputOf(upgraded, generator, owned + count).minus(outputOf(upgraded, generator));
    return { generator, gain };
  });
  offers.sort((a, b) => b.gain.cmp(a.gain));
  return offers.reduce((bought, { generator }) => buyGenerator(bought, generator, "max"), upgraded);
}
