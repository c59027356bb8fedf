// Takes a score as two numbers.

import { useLayoutEffect, useState } from "preact/hooks";
import { ENDS, highestScore, type Score } from "../tournament/scores.ts";
import { type EntryProps, moveOn } from "./entry.ts";
import { SideName } from "./SideName.tsx";

export function GoalsEntry({ view, match, value, standIn, onChange }: EntryProps) {
  const [typed, setTyped] = useState(textOf(value));
  const longest = String(highestScore(view)).length;
  useLayoutEffect(() => setTyped(textOf(value)), [value?.[0], value?.[1]]);

  function type(index: number, input: HTMLInputElement) {
    const digits = input.value.replace(/\D/g, "");
    input.value = digits;
    const [home, away] = typed.with(index, digits) as [string, string];
    setTyped([home, away]);
    if (home && away) onChange([Number(home), Number(away)]);
    else if (!home && !away) onChange(null);
    // A tap selects the box's text, so on a touch screen a 1 typed over a score waits for the second digit of 10 to 19.
    const mayBeTeens = digits === "1" && typed[index] !== "" && matchMedia("(hover: none)").matches;
    const waits = view.sport === "points" || mayBeTeens;
    const whole = waits ? digits === "0" || digits.length === longest : digits.length === 1;
    if (whole) moveOn(input, 1);
  }

  function key(event: KeyboardEvent) {
    const input = event.currentTarget as HTMLInputElement;
    const back = event.key === "ArrowUp" || (event.key === "Backspace" && !input.value);
    if (!back && event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    moveOn(input, back ? -1 : 1);
  }

  return ENDS.map((end, index) => (
    <label key={end} class="side">
      <SideName view={view} match={match} end={end} />
      <input
        class="goals"
        data-stop
        inputMode="numeric"
        enterKeyHint="next"
        autocomplete="off"
        maxLength={longest}
        value={typed[index]}
        placeholder={standIn && String(standIn[index])}
        aria-invalid={!typed[index] && !!typed[1 - index]}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(index, event.currentTarget)}
        onKeyDown={key}
      />
    </label>
  ));
}

function textOf(score: Score | undefined): string[] {
  return score?.map(String) ?? ["", ""];
}
