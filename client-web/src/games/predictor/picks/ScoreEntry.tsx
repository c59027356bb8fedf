// Takes one match's score: two numbers, or one tap in tennis.
// Typing the two digits moves on to the next match, so a round is a run of keystrokes.

import type { View } from "@parlour/client/games/predictor-latest";
import { setsToWin } from "../tournament/scores.ts";
import type { EntryProps } from "./entry.ts";
import { GoalsEntry } from "./GoalsEntry.tsx";
import { SetsEntry } from "./SetsEntry.tsx";
import "./entry.css";

export function keyboardHint({ sport }: View): string {
  return sport === "points"
    ? "With a keyboard, press Enter after each number to move on."
    : "With a keyboard, type each score as two digits to move on to the next match.";
}

export function ScoreEntry(props: EntryProps) {
  const sets = setsToWin(props.view);
  // Half a score must not outlive the sides that it was typed for.
  const sides = JSON.stringify([props.match.home, props.match.away]);
  return sets ? <SetsEntry key={sides} {...props} sets={sets} /> : <GoalsEntry key={sides} {...props} />;
}
