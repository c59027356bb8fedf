// Pictures for what is not a generator: the other upgrades, the two paths, and the bug.

import type { GeneratorId } from "../rules/generators.ts";
import type { Target } from "../rules/upgrades.ts";
import * as paint from "./palette.ts";
import { Line, Sparkle } from "./parts.tsx";

const keycap = (legend: string) => (
  <>
    <rect x="10" y="12" width="44" height="44" rx="9" fill={paint.STEEL} />
    <rect x="14" y="12" width="36" height="35" rx="7" fill={paint.WHITE} />
    <Line d={legend} colour={paint.SLATE} width={3.5} />
  </>
);

const EMBLEMS = {
  tap: keycap("M41 22v10H23m6-6l-6 6 6 6"),
  share: keycap("M23 23l7 7-7 7m11 0h8"),
  all: (
    <>
      <Line d="M20 14v36m0-6c0-14 24-6 24-20" colour={paint.MIST} width={4} />
      <Line d="M20 13h0" colour={paint.MINT} width={14} />
      <Line d="M20 51h0" colour={paint.CYAN} width={14} />
      <Line d="M44 21h0" colour={paint.YELLOW} width={14} />
    </>
  ),
  cap: (
    <>
      <circle cx="32" cy="33" r="23" fill={paint.BLUE} />
      <circle cx="32" cy="33" r="18" fill={paint.WHITE} />
      <Line d="M32 21v12l8 5" colour={paint.INK} width={3.5} />
      <Sparkle x={54} y={11} size={1.4} />
    </>
  ),
  flow: (
    <>
      <path d="M34 4c2 14 18 20 18 36a20 20 0 0 1-40 0c0-8 4-13 8-17 0 5 2 7 4 8-1-10 3-21 10-27z" fill={paint.CORAL} />
      <path d="M35 24L23 44h8l-2 13 13-20h-9z" fill={paint.YELLOW} />
    </>
  ),
  away: (
    <>
      <circle cx="46" cy="34" r="12" fill={paint.GOLD} />
      <path d="M6 56q26-18 52 0z" fill={paint.YELLOW} />
      <Line d="M28 50q2-16-4-30" colour={paint.WOOD} width={4} />
      <path
        d="M24 20Q10 14 4 28q10-6 20-8Q20 6 8 9q10 4 16 11 4-16 18-13-10 5-18 13 16-5 20 8-10-6-20-8z"
        fill={paint.MINT}
        stroke={paint.GREEN}
      />
    </>
  ),
  bug: (
    <>
      <Line
        d="M18 30l-9-4M17 40H7M20 49l-8 7M46 30l9-4M47 40h10M44 49l8 7M27 14l-4-8M37 14l4-8"
        colour={paint.STEEL}
        width={3}
      />
      <circle cx="32" cy="21" r="11" fill={paint.SLATE} />
      <circle cx="32" cy="40" r="18" fill={paint.CORAL} />
      <Line d="M32 23v34" colour={paint.INK} />
      <Line d="M23 35h0M41 35h0M24 47h0M40 47h0" colour={paint.INK} width={6} />
      <Line d="M27 16h0M37 16h0" colour={paint.WHITE} width={6.5} />
      <Line d="M27.5 15.5h0M36.5 15.5h0" colour={paint.INK} width={3} />
    </>
  ),
};

export function Emblem({ of }: { of: Exclude<Target, GeneratorId> }) {
  return (
    <svg class="art sprite" viewBox="-3 -3 70 70" aria-hidden="true">
      {EMBLEMS[of]}
    </svg>
  );
}
