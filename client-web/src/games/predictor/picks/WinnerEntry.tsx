// Takes who wins a match, with one tap.

import { useId } from "preact/hooks";
import { type Score, sameScore } from "../tournament/scores.ts";
import type { EntryProps } from "./entry.ts";
import { SideName } from "./SideName.tsx";
import "./entry.css";

const OUTCOMES: { end?: "home" | "away"; score: Score }[] = [
  { end: "home", score: [1, 0] },
  { score: [0, 0] },
  { end: "away", score: [0, 1] },
];

export function WinnerEntry({ view, match, value, standIn, onChange }: EntryProps) {
  const name = useId();
  return (
    <div class="sets winner-entry" role="radiogroup" aria-label="Who wins">
      {OUTCOMES.filter(({ end }) => end || view.sport !== "tennis").map(({ end, score }) => (
        <label
          key={end ?? "draw"}
          class={`winner-${end ?? "draw"} ${!value && sameScore(score, standIn) ? "sets-default" : ""}`}
        >
          <input type="radio" name={name} checked={sameScore(score, value)} onChange={() => onChange(score)} />
          {end ? <SideName view={view} match={match} end={end} /> : "Draw"}
        </label>
      ))}
    </div>
  );
}
