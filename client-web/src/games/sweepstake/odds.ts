// Odds as this viewer likes them: as fractions or as decimals.

import { Store } from "@parlour/client";
import type { Runner } from "@parlour/client/games/sweepstake";
import { useStore } from "../../hooks/index.ts";
import { recall, remember } from "../../session/storage.ts";

export type OddsFormat = "fraction" | "decimal";

export const oddsFormat = new Store(recall<OddsFormat>("odds") ?? "fraction");
oddsFormat.subscribe(() => remember("odds", oddsFormat.value));

/** Gives the function that writes a runner's odds, or nothing where it has none. */
export function useOdds(): (runner: Runner) => string {
  const format = useStore(oddsFormat);
  return ({ fraction, decimal }) => (format === "fraction" ? fraction : decimal?.toFixed(2)) ?? "";
}

export function percent(chance: number): string {
  return chance < 0.0005 ? "<0.1%" : `${(chance * 100).toFixed(1)}%`;
}
