// One burst of confetti from the middle of the nearest positioned element. A new `key` makes another.

import "./confetti.css";

const PIECES = Array.from({ length: 48 }, (_, piece) => ({
  // The golden angle spreads any number of pieces evenly.
  "--angle": `${piece * 137.5}deg`,
  "--reach": `${6 + ((piece * 7) % 17)}rem`,
  background: `var(--${["brass", "coral", "sky", "on-felt"][piece % 4]})`,
}));

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style, piece) => (
        <i key={piece} style={style} />
      ))}
    </div>
  );
}
