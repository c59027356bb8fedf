// The head of the screen: the balance, the rate, and the buttons for sound and the menu.

import { useStore } from "../../src/hooks/store.ts";
import { muted } from "../play/sound.ts";
import { formatAmount, formatLines } from "../rules/format.ts";
import type { Game } from "../rules/game.ts";
import { rate } from "../rules/output.ts";

const SPEAKER = "M4 9v6h4l5 4V5L8 9z";

export function Counter({ game, onMenu }: { game: Game; onMenu(): void }) {
  const silent = useStore(muted);
  const lines = formatLines(game.lines);
  return (
    <header class="counter felt">
      <h1 class="sr-only">Code Clicker</h1>
      <button type="button" aria-label="Mute" aria-pressed={silent} onClick={() => muted.set(!silent)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={SPEAKER + (silent ? "M17 9.5l5 5m0-5l-5 5" : "M16.5 9q2.5 3 0 6M19 6q5 6 0 12")} />
        </svg>
      </button>
      <div>
        <p class="balance" data-testid="lines">
          {lines}
        </p>
        <p class="muted small">
          {lines === "1" ? "line" : "lines"} of code · <b data-testid="rate">{formatAmount(rate(game))}</b>
          <span aria-hidden="true">/s</span>
          <span class="sr-only"> a second</span>
        </p>
      </div>
      <button type="button" aria-label="Menu" onClick={onMenu}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h16M4 12h16M4 18h16" />
        </svg>
      </button>
    </header>
  );
}
