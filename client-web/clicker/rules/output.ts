// What a game produces: each second, each tap and each bug, with every upgrade counted.

import Decimal from "break_infinity.js";
import { copies, type Game, ZERO } from "./game.ts";
import { doublings, GENERATORS, type Generator } from "./generators.ts";
import { language } from "./languages.ts";
import { isForPath, PATHS, type Target, UPGRADES } from "./upgrades.ts";

const HOUR = 3_600_000;
const FIRST_CAP_HOURS = 2;
/** A bug is worth this many seconds of production, plus this many plain taps. */
const BUG_WORTH = 20;

/** The amounts of everything at work on `target`. */
function amounts(game: Game, target: Target): number[] {
  const bought = UPGRADES.filter(
    (upgrade) => upgrade.target === target && isForPath(upgrade, game.path) && game.upgrades.includes(upgrade.id),
  );
  const chosen = game.path && PATHS[game.path].target === target ? [PATHS[game.path]] : [];
  return [...bought, ...chosen].map(({ amount }) => amount);
}

/** What the upgrades and the path multiply `target` by. */
export function boost(game: Game, target: Target): number {
  return amounts(game, target).reduce((product, amount) => product * amount, 1);
}

function bonus(game: Game, target: Target): number {
  return amounts(game, target).reduce((sum, amount) => sum + amount, 0);
}

function overall(game: Game): Decimal {
  return language(game.rewrites).multiplier.times(boost(game, "all"));
}

/** How many of a generator's own upgrades have been bought, which sets how it looks. */
export function tier(game: Game, generator: Generator): number {
  return amounts(game, generator.id).length;
}

/** Lines a second from `count` copies of one generator. */
export function outputOf(game: Game, generator: Generator, count = copies(game, generator.id)): Decimal {
  if (count === 0) return ZERO;
  const doubled = Decimal.pow(2, doublings(count));
  return generator.rate.times(count * boost(game, generator.id)).times(doubled.times(overall(game)));
}

/** Lines a second. */
export function rate(game: Game): Decimal {
  return GENERATORS.reduce((sum, generator) => sum.plus(outputOf(game, generator)), ZERO);
}

/** What the present flow multiplies a tap by. */
export function flowBoost(game: Game): number {
  return 1 + game.flow * (boost(game, "flow") - 1);
}

export function tapWorth(game: Game): Decimal {
  const typed = overall(game).times(boost(game, "tap"));
  return typed.plus(rate(game).times(bonus(game, "share"))).times(flowBoost(game));
}

export function bugWorth(game: Game): Decimal {
  return rate(game)
    .plus(overall(game))
    .times(BUG_WORTH * boost(game, "bug"));
}

/** The longest absence that earns in full, in milliseconds. */
export function awayCap(game: Game): number {
  return (FIRST_CAP_HOURS + bonus(game, "cap")) * HOUR;
}
