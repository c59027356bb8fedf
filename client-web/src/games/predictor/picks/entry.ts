// What the ways of entering a pick or a result have in common.

import type { Fixture, View } from "@parlour/client/games/predictor-latest";
import { counted } from "../../../ui/index.ts";
import { formatScore, type Score } from "../tournament/scores.ts";

export interface EntryProps {
  view: View;
  match: Fixture;
  value: Score | undefined;
  /** Shown faintly while there is no value. */
  standIn?: Score;
  onChange(score: Score | null): void;
}

export function describeImpossible(score: Score, setsToWin: number): string {
  return `${formatScore(score)} cannot be: the winner takes ${counted(setsToWin, "set")}.`;
}

/** Moves the focus `step` entries on, or back, in the list of matches. */
export function moveOn(from: HTMLElement, step: number): void {
  const stops = [...(from.closest(".matches")?.querySelectorAll<HTMLElement>("[data-stop]") ?? [])];
  const next = stops[stops.indexOf(from) + step];
  (next?.querySelector<HTMLElement>(":checked") ?? next?.querySelector("input") ?? next)?.focus();
}
