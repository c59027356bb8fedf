// Takes a score in sets, with one tap or two digits.

import { useId, useRef, useState } from "preact/hooks";
import { sideLabel } from "../tournament/rounds.ts";
import { ENDS, flipped, formatScore, type Score, sameScore } from "../tournament/scores.ts";
import { describeImpossible, type EntryProps, moveOn } from "./entry.ts";
import { SideName } from "./SideName.tsx";

export function SetsEntry({ view, match, value, standIn, onChange, sets }: EntryProps & { sets: number }) {
  const name = useId();
  const firstDigit = useRef<number>(null);
  const [impossible, setImpossible] = useState<Score>();
  const wins = Array.from({ length: sets }, (_, lost): Score => [sets, lost]);

  function key(event: KeyboardEvent) {
    const group = event.currentTarget as HTMLElement;
    const home = firstDigit.current;
    if (event.key === "Backspace" || event.key === "Delete") {
      firstDigit.current = null;
      choose(null);
    } else if (event.key === "Enter") {
      event.preventDefault();
      moveOn(group, 1);
    } else if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      firstDigit.current = home === null ? Number(event.key) : null;
      if (home !== null) finish([home, Number(event.key)], group);
    }
  }

  function finish(score: Score, group: HTMLElement) {
    if (!wins.some((win) => sameScore(win, score) || sameScore(flipped(win), score))) {
      return setImpossible(score);
    }
    choose(score);
    moveOn(group, 1);
  }

  function choose(score: Score | null) {
    setImpossible(undefined);
    onChange(score);
  }

  function forgetDigit() {
    firstDigit.current = null;
  }

  return (
    <div
      class="sets-entry"
      role="radiogroup"
      aria-label="Winner and sets"
      data-stop
      onKeyDown={key}
      onFocusOut={forgetDigit}
    >
      {ENDS.map((end) => {
        const player = sideLabel(match, end, view.matches);
        return (
          <div key={end} class="side">
            <SideName view={view} match={match} end={end} />
            <div class="sets">
              {wins.map((win) => {
                const score = end === "home" ? win : flipped(win);
                return (
                  <label key={win[1]} class={!value && sameScore(score, standIn) ? "sets-default" : undefined}>
                    <input
                      type="radio"
                      name={name}
                      aria-label={`${player} wins ${formatScore(win)}`}
                      checked={sameScore(score, value)}
                      onChange={() => choose(score)}
                    />
                    {formatScore(win)}
                  </label>
                );
              })}
            </div>
          </div>
        );
      })}
      {impossible && (
        <p class="field-error" role="alert">
          {describeImpossible(impossible, sets)}
        </p>
      )}
    </div>
  );
}
