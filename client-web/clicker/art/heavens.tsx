// The last three generators, which are best seen from a distance.

import * as paint from "./palette.ts";
import { At, Aura, Line, Sparkle, scatter, type Tiered, times } from "./parts.tsx";

export function Moon({ tier }: Tiered) {
  const [ground, hollow] = tier === 3 ? [paint.GREEN, paint.BLUE] : [paint.MIST, paint.STEEL];
  return (
    <>
      {tier === 3 && <Aura colour={paint.MINT} />}
      {tier > 0 && (
        <>
          <Line d="M18 28l-7-13" colour={paint.STEEL} />
          <path d="M2 15a8 8 0 0 0 15-7z" fill={paint.WHITE} />
          <Line class="twinkle" d="M7 6h0" colour={paint.CORAL} width={3} />
        </>
      )}
      <path d="M19 26a13 14 0 0 1 26 0z" fill={paint.CYAN} opacity=".55" />
      <path d="M25 26v-7h5v7zm7 0V16h6v10z" fill={paint.WHITE} />
      <Line d="M19 26a13 14 0 0 1 26 0" colour={paint.WHITE} width={1.2} />
      <circle cx="32" cy="42" r="20" fill={ground} />
      <path d="M49 31a20 20 0 0 1-32 24 24 24 0 0 0 32-24z" fill={paint.INK} opacity=".18" />
      <Line d="M23 39h0" colour={hollow} width={8} />
      <Line d="M38 48h0M40 35h0" colour={hollow} width={6} />
      <Line d="M27 52h0" colour={hollow} width={3.5} />
      <Line d="M19 26h26" colour={paint.SLATE} width={3.5} />
      {tier >= 2 && (
        <g transform="translate(55 16) rotate(30)">
          <path class="twinkle" d="M-2 6h4l-2 8z" fill={paint.GOLD} />
          <path d="M-6 8l3-7h6l3 7z" fill={paint.CORAL} />
          <path d="M-3 6Q-5-4 0-10 5-4 3 6z" fill={paint.WHITE} />
          <circle cy="-2" r="1.6" fill={paint.BLUE} />
        </g>
      )}
    </>
  );
}

export function Dyson({ tier }: Tiered) {
  const [glow, core] = tier === 3 ? [paint.BLUE, paint.CYAN] : [paint.GOLD, paint.YELLOW];
  const rings = (half: string) =>
    [-20, 40, 100].slice(0, tier + 1).map((angle) => (
      <g key={angle} transform={`rotate(${angle})`} fill="none">
        <path d={half} stroke={paint.MIST} />
        <path d={half} stroke={paint.VIOLET} stroke-width="4.5" stroke-dasharray="5 3" stroke-linecap="butt" />
      </g>
    ));
  return (
    <At x={32} y={32}>
      <circle class="twinkle" r="24" fill={glow} opacity=".25" />
      {rings("M-29 0a29 10 0 0 1 58 0")}
      <circle r="17" fill={glow} />
      <circle cx="-1.5" cy="-1.5" r="14" fill={core} />
      <circle cx="-5" cy="-6" r="5" fill={paint.WHITE} opacity=".6" />
      {rings("M-29 0a29 10 0 0 0 58 0")}
    </At>
  );
}

export function Universe({ tier }: Tiered) {
  const bubble = (
    <>
      <circle r="25" fill="#1a1245" stroke={tier >= 2 ? paint.YELLOW : paint.VIOLET} stroke-width="2" />
      {times(12, (i) => (
        <circle cx={scatter(i) * 34 - 17} cy={scatter(i, 1) * 34 - 17} r=".7" fill={paint.WHITE} />
      ))}
      <g class="spin slow">
        <Line d="M0 0c-8-8 8-17 17-3M0 0c8 8-8 17-17 3" colour={paint.PINK} width={3.5} />
        <Line d="M0 0c8-8 17 8 3 17M0 0c-8 8-17-8-3-17" colour={paint.CYAN} width={2.5} />
      </g>
      <circle r="4.5" fill={paint.WHITE} />
      <Line d="M-20-8a21 21 0 0 1 10-11" colour={paint.WHITE} opacity={0.6} />
    </>
  );
  return (
    <>
      {tier === 3 && (
        <>
          <Aura colour={paint.PINK} />
          <At x={54} y={12} size={0.4}>
            {bubble}
          </At>
          <At x={9} y={53} size={0.35}>
            {bubble}
          </At>
        </>
      )}
      <At x={32} y={33}>
        {bubble}
      </At>
      {tier > 0 && (
        <>
          <circle cx="53" cy="51" r="6" fill={paint.BLUE} />
          <Line d="M50 49l3-1M53 54l3-2" colour={paint.MINT} width={2.5} />
          <circle cx="11" cy="16" r="4" fill={paint.CORAL} />
          <Line d="M4 18l14-4" colour={paint.YELLOW} width={1.4} />
        </>
      )}
      {tier >= 2 && <Sparkle x={32} y={33} size={2.2} colour={paint.WHITE} />}
    </>
  );
}
