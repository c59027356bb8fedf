// The sweepstake on the home page.

import type { Card } from "../cards.ts";

/** A jockey's silks on a drawn ticket. */
function Ticket({ turn, silk, sleeves, pattern }: { turn: number; silk: string; sleeves: string; pattern: string }) {
  return (
    <g transform={`rotate(${turn} 120 215)`}>
      <rect x="91" y="17" width="60" height="84" rx="6" fill="#000" opacity=".18" />
      <rect x="90" y="14" width="60" height="84" rx="6" fill="#fdf6e6" />
      <path d="M108 41l-9 7-3 22h7l4-15h26l4 15h7l-3-22-9-7z" fill={sleeves} />
      <path d="M107 42l8-3q5 4 10 0l8 3v31h-26z" fill={silk} />
      <path d={pattern} fill="#fdf6e6" />
      <path d="M112 34a8 9 0 0 1 16-2l6 2v2h-22z" fill={silk} />
      <path d="M96 82h48" stroke="#8a7f68" stroke-dasharray="3 3" />
      <path d="M107 90h26" stroke="#1f2a25" stroke-width="3" stroke-linecap="round" />
    </g>
  );
}

export const card: Card = {
  name: "Sweepstake",
  players: "The whole office",
  blurb: "Paste the runners, share one link and watch the draw live. Anyone can check that it was fair.",
  colour: "#d9573e",
  start: { label: "Run one", path: "new/sweepstake" },
  sample: { label: "Try a sample", path: "new/sweepstake?sample" },
  Art: () => (
    <>
      <Ticket turn={-19} silk="#2b6f9e" sleeves="#7cc4e0" pattern="M107 51h26v5h-26zm0 11h26v5h-26z" />
      <Ticket turn={19} silk="#6b3f7a" sleeves="#f0694f" pattern="M120 47l8 10-8 10-8-10z" />
      <Ticket turn={0} silk="#14634f" sleeves="#f2b63d" pattern="M107 43l5-2 21 28v4h-4l-22-26z" />
    </>
  ),
};
