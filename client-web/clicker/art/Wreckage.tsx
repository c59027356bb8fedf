// The kill screen's backdrop: the game's own pictures, scattered through corrupted memory.

import * as paint from "./palette.ts";
import { At, pick, scatter, times } from "./parts.tsx";
import { PICTURES } from "./Sprite.tsx";

const [COLUMNS, ROWS, CELL] = [26, 26, 24];
const GLYPHS = [..."{}[]<>;#$%&01F7?=/"];

export function Wreckage() {
  return (
    <svg
      class="art wreckage"
      viewBox={`0 0 ${COLUMNS * CELL} ${ROWS * CELL}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {times(COLUMNS * ROWS, (cell) => {
        const [x, y, luck] = [(cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL, scatter(cell)];
        const colour = pick(paint.RAINBOW, scatter(cell, 1) * paint.RAINBOW.length);
        if (luck < 0.4) return null;
        if (luck < 0.53) {
          return (
            <rect
              x={x}
              y={y + 6}
              width={CELL * (0.3 + scatter(cell, 2) * 2)}
              height={2 + scatter(cell, 3) * 9}
              fill={colour}
              opacity=".55"
            />
          );
        }
        return (
          <text x={x + 6} y={y + 18} font-size="15" font-weight="700" fill={colour} opacity={luck - 0.3}>
            {pick(GLYPHS, scatter(cell, 2) * GLYPHS.length)}
          </text>
        );
      })}
      {times(36, (i) => {
        const Picture = pick(Object.values(PICTURES), i * 5);
        return (
          <At x={(i % 6) * 104 + scatter(i, 4) * 36} y={Math.floor(i / 6) * 106 + scatter(i, 5) * 24} size={0.9}>
            <g transform={`rotate(${scatter(i, 6) * 70 - 35} 32 32)`}>
              <Picture tier={3} />
            </g>
          </At>
        );
      })}
    </svg>
  );
}
