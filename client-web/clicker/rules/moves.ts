// What a player can do besides buying. A move that is not allowed returns the same game.

import { BUG_INTERVAL, earn, type Game, ZERO } from "./game.ts";
import { covers } from "./generators.ts";
import { language, OVERFLOW } from "./languages.ts";
import { bugWorth, tapWorth } from "./output.ts";
import { PATH_THRESHOLD, type Path } from "./upgrades.ts";

const FLOW_PER_TAP = 0.05;

/** Taps `times` times at the present flow. */
export function tap(game: Game, times = 1): Game {
  const flow = game.path === "crunch" ? Math.min(1, game.flow + FLOW_PER_TAP * times) : 0;
  return { ...earn(game, tapWorth(game).times(times)), taps: game.taps + times, flow };
}

export function hasBug(game: Game): boolean {
  return game.bugIn === 0 && game.reach > 0;
}

export function squash(game: Game): Game {
  if (!hasBug(game)) return game;
  return { ...earn(game, bugWorth(game)), bugs: game.bugs + 1, bugIn: BUG_INTERVAL };
}

export function canChoosePath(game: Game): boolean {
  return game.path === null && covers(game.written, PATH_THRESHOLD);
}

/** The choice holds until the next rewrite. */
export function choosePath(game: Game, path: Path): Game {
  return canChoosePath(game) ? { ...game, path } : game;
}

export function canRewrite(game: Game): boolean {
  return game.codebase.gte(language(game.rewrites).goal);
}

/** Gives up the lines and the generators for the next language's multiplier. Upgrades stay. */
export function rewrite(game: Game, path: Path | null): Game {
  if (!canRewrite(game)) return game;
  return { ...game, lines: ZERO, codebase: ZERO, owned: {}, flow: 0, path, rewrites: game.rewrites + 1 };
}

/** Whether the kill screen is due. */
export function hasOverflowed(game: Game): boolean {
  return !game.wentOn && game.codebase.gte(OVERFLOW);
}

export function goOn(game: Game): Game {
  return hasOverflowed(game) ? { ...game, wentOn: true } : game;
}
