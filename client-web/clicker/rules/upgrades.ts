// The catalogue of upgrades: one table of data. Saves hold the ids, so an id is never changed or reused.

import Decimal from "break_infinity.js";
import type { GeneratorId } from "./generators.ts";

export type Path = "crunch" | "balance";

/**
 * What an upgrade improves. A generator's id, `all`, `tap`, `bug`, `away` and `flow` multiply; `share` adds seconds of
 * production to each tap, and `cap` adds hours to the time away that counts.
 */
export type Target = GeneratorId | "all" | "tap" | "bug" | "away" | "flow" | "share" | "cap";

export interface Upgrade {
  readonly id: string;
  readonly name: string;
  readonly cost: Decimal;
  readonly target: Target;
  readonly amount: number;
  /** The path on which alone it is sold and works. */
  readonly path: Path | undefined;
  /** The lines ever written at which the store shows it. */
  readonly threshold: Decimal;
}

const TABLE: [id: string, name: string, cost: string, target: Target, amount: number, path?: Path][] = [
  ["tap-1", "Touch typing", "50", "tap", 2],
  ["tap-2", "Copy and paste", "700", "tap", 2],
  ["tap-3", "Editor macros", "8000", "share", 0.05],
  ["tap-4", "Multiple cursors", "6e6", "share", 0.05],
  ["tap-5", "Exit Vim", "1e25", "share", 0.1],
  ["tap-6", "Neural link", "1e125", "share", 0.1],

  ["duck-1", "Reading glasses", "300", "duck", 2],
  ["duck-2", "Wizard's hat", "2e6", "duck", 20],
  ["duck-3", "The Golden Duck", "1e296", "duck", 4e10],
  ["coffee-1", "Double shot", "3500", "coffee", 2],
  ["coffee-2", "Copper boiler", "6e7", "coffee", 30],
  ["coffee-3", "Dark-matter roast", "1e205", "coffee", 1e7],
  ["keyboard-1", "Artisan keycaps", "5e4", "keyboard", 2],
  ["keyboard-2", "Rainbow backlight", "4e9", "keyboard", 60],
  ["keyboard-3", "Winged keys", "1e145", "keyboard", 6e4],
  ["intern-1", "Headphones", "8e5", "intern", 2],
  ["intern-2", "Graduation", "1e11", "intern", 60],
  ["intern-3", "Promoted to legend", "1e78", "intern", 800],
  ["server-1", "A second rack unit", "2e7", "server", 2],
  ["server-2", "Liquid cooling", "5e12", "server", 100],
  ["server-3", "The build is always green", "1e108", "server", 1500],
  ["team-1", "Matching hoodies", "5e8", "team", 2],
  ["team-2", "Launch party", "1e18", "team", 150],
  ["team-3", "Hive mind", "1e184", "team", 2e4],
  ["robot-1", "Longer antennae", "2e10", "robot", 2],
  ["robot-2", "Jet pack", "1e32", "robot", 150],
  ["robot-3", "A heart of gold", "1e252", "robot", 8e5],
  ["datacentre-1", "Wind power", "1e20", "datacentre", 4],
  ["datacentre-2", "Another storey", "1e52", "datacentre", 20],
  ["datacentre-3", "An actual cloud", "1e224", "datacentre", 2e4],
  ["quantum-1", "More qubits", "1e48", "quantum", 3],
  ["quantum-2", "Entanglement", "1e64", "quantum", 4],
  ["quantum-3", "The cat is fine", "1e272", "quantum", 1.5e5],
  ["moon-1", "Deep-space dish", "1e98", "moon", 3],
  ["moon-2", "Shuttle commute", "1e130", "moon", 3],
  ["moon-3", "Terraforming", "1e280", "moon", 1e4],
  ["dyson-1", "A second ring", "1e170", "dyson", 3],
  ["dyson-2", "A third ring", "1e192", "dyson", 3],
  ["dyson-3", "Blue supergiant", "1e260", "dyson", 40],
  ["universe-1", "Habitable planets", "1e238", "universe", 3],
  ["universe-2", "Tuned constants", "1e284", "universe", 30],
  ["universe-3", "Multiverse", "1e303", "universe", 4],

  ["all-1", "Syntax highlighting", "3e4", "all", 1.2],
  ["all-2", "Version control", "1.5e5", "all", 1.2],
  ["all-3", "Asking the internet", "1.3e6", "all", 1.2],
  ["all-4", "A second monitor", "1.4e7", "all", 1.2],
  ["all-5", "Unit tests", "3.5e7", "all", 1.2],
  ["all-6", "Code review", "1.5e8", "all", 1.1],
  ["all-7", "Dark mode", "3.5e8", "all", 1.2],
  ["all-8", "Reading the manual", "1e27", "all", 2],
  ["all-9", "Tabs and spaces make peace", "1e68", "all", 2],
  ["all-10", "Naming things", "1e114", "all", 2],
  ["all-11", "Cache invalidation", "1e152", "all", 2],
  ["all-12", "P = NP", "1e213", "all", 2],

  ["bug-1", "Bug bounty", "3e6", "bug", 1.5],
  ["bug-2", "It's a feature", "1e56", "bug", 1.5],

  ["cap-1", "Cron job", "2.5e5", "cap", 2],
  ["cap-2", "Nightly build", "9e7", "cap", 4],
  ["cap-3", "Follow the sun", "1e10", "cap", 4],
  ["cap-4", "Five nines", "1e15", "cap", 12],

  ["crunch-1", "Energy drinks", "4e6", "share", 0.15, "crunch"],
  ["crunch-2", "In the zone", "8e8", "flow", 2, "crunch"],
  ["crunch-3", "Hackathon", "1e17", "share", 0.3, "crunch"],
  ["crunch-4", "Ship it tonight", "1e40", "flow", 2, "crunch"],

  ["balance-1", "A walk outside", "4e6", "away", 1.25, "balance"],
  ["balance-2", "Eight hours' sleep", "2e9", "away", 1.25, "balance"],
  ["balance-3", "Four-day week", "1e17", "cap", 48, "balance"],
  ["balance-4", "Sabbatical", "1e40", "away", 1.25, "balance"],
];

/** Cheapest first. */
export const UPGRADES: readonly Upgrade[] = TABLE.map(([id, name, cost, target, amount, path]) => ({
  id,
  name,
  cost: new Decimal(cost),
  target,
  amount,
  path,
  threshold: new Decimal(cost).div(4).round(),
})).sort((a, b) => a.cost.cmp(b.cost));

export function isForPath(upgrade: Upgrade, path: Path | null): boolean {
  return !upgrade.path || upgrade.path === path;
}

/** The lines ever written at which the paths are offered. */
export const PATH_THRESHOLD = new Decimal(1e6);

/** What each path gives as soon as it is chosen. */
export const PATHS: Record<Path, { name: string; target: Target; amount: number }> = {
  crunch: { name: "Crunch", target: "flow", amount: 3 },
  balance: { name: "Work-Life Balance", target: "away", amount: 2 },
};
