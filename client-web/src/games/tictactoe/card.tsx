// Tic-tac-toe on the home page.

import type { Card } from "../cards.ts";

export const card: Card = {
  name: "Tic-tac-toe",
  players: "1 or 2 players",
  blurb: "Send a friend the link, share a screen, or take on a computer that never loses.",
  colour: "#1b5e4d",
  start: { label: "Play", path: "new/tictactoe" },
  sample: { label: "Play anyone", path: "play/tictactoe?anyone" },
  board: { about: "Games between two accounts on two screens: 3 points for a win, 1 for a draw.", heading: "Points" },
  Art: () => (
    <g transform="rotate(-7 120 60)" fill="none" stroke-linecap="round">
      <path d="M104 15v90M136 15v90M75 44h90M75 76h90" stroke="#fdf6e6" stroke-width="3" opacity=".55" />
      <path
        d="M80 20l16 16m0-16L80 36m32 16l16 16m0-16l-16 16m32 16l16 16m0-16l-16 16"
        stroke="#f2b63d"
        stroke-width="6"
      />
      <g stroke="#7cc4e0" stroke-width="5.5">
        <circle cx="152" cy="28" r="9" />
        <circle cx="88" cy="60" r="9" />
        <circle cx="120" cy="92" r="9" />
      </g>
      <path d="M72 12l96 96" stroke="#fdf6e6" stroke-width="2.5" />
    </g>
  ),
};
