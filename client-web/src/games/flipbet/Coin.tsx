// The coin. Each new toss sends it up, turns it over a few times and brings it down on `side`.

import "./coin.css";
import type { Side } from "@parlour/client/games/flipbet";

/** How long a toss takes, in milliseconds. */
export const FLIGHT = 1000;

const EMBLEMS = {
  heads: "M29 58l-4-27 15 12 10-19 10 19 15-12-4 27z",
  tails: "M50 19l6.5 14 15 1.5-11.5 10.5 3.5 15L50 52l-13.5 8L40 45 28.5 34.5l15-1.5z",
};

export function Coin({ side, tosses }: { side: Side; tosses: number }) {
  return (
    <div class="coin-space" aria-hidden="true">
      <div
        key={tosses}
        class={`coin coin-shows-${side} ${tosses ? "coin-tossed" : ""}`}
        style={{ "--flight": `${FLIGHT}ms` }}
      >
        {(["heads", "tails"] as const).map((face) => (
          <svg key={face} class={`coin-${face}`} viewBox="0 0 100 100" aria-hidden="true">
            <circle class="coin-rim" cx="50" cy="50" r="47" />
            <circle class="coin-beads" cx="50" cy="50" r="40" pathLength="48" />
            <path d={EMBLEMS[face]} />
            <text x="50" y="74">
              {face.toUpperCase()}
            </text>
          </svg>
        ))}
      </div>
    </div>
  );
}
