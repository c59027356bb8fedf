// The first three generators, which fit on a desk.

import * as paint from "./palette.ts";
import { At, Aura, Line, pick, Sparkle, type Tiered, times } from "./parts.tsx";

export function Duck({ tier }: Tiered) {
  const [body, wing] = tier < 3 ? [paint.YELLOW, paint.GOLD] : ["#ffbe1a", "#fff0a8"];
  return (
    <>
      {tier === 3 && <Aura />}
      <path d="M7 32q7 7 20 4h18q8 4 8 12 0 12-22 12T7 32z" fill={body} />
      <path d="M11 50q6 10 20 10 20 0 22-11-14 11-42 1z" fill={paint.GOLD} opacity=".6" />
      <circle cx="38" cy="25" r="14" fill={body} />
      <path d="M19 43q9-3 17 0-1 9-9 8t-8-8z" fill={wing} />
      <path d="M49 25q6 1 11-1 0 9-12 8z" fill={paint.CORAL} />
      <Line d="M29 22q1-5 5-7" colour={paint.WHITE} opacity={0.7} />
      {tier > 0 && (
        <g stroke={paint.INK} stroke-width="1.6">
          <circle cx="43" cy="23" r="5.5" fill={paint.WHITE} />
          <path d="M37.5 22l-11-1" />
        </g>
      )}
      <circle class="blink" cx="43" cy="23" r="2.2" fill={paint.INK} />
      {tier === 2 && (
        <>
          <path d="M26 16Q32 6 26 0q14 1 20 12z" fill={paint.VIOLET} />
          <Line d="M22 18q14-1 28-7" colour="#6a4fd0" width={4} />
          <Sparkle x={35} y={8} size={0.6} />
        </>
      )}
      {tier === 3 && (
        <>
          <path d="M28 14L25 2l7 5 5-7 5 7 7-5-2 12z" fill={paint.YELLOW} stroke={paint.GOLD} />
          <circle cx="37" cy="10" r="2" fill={paint.CORAL} />
        </>
      )}
    </>
  );
}

export function Coffee({ tier }: Tiered) {
  const [shell, brew] = [
    pick([paint.CORAL, paint.CORAL, "#d98a4a", "#5b43b8"], tier),
    tier === 3 ? paint.PINK : paint.BARK,
  ];
  return (
    <>
      {tier === 3 && <Aura colour={paint.PINK} />}
      {tier >= 2 && (
        <>
          <path d="M21 16a11 11 0 0 1 22 0z" fill={tier === 2 ? paint.GOLD : paint.CYAN} />
          <circle cx="32" cy="4" r="2.5" fill={paint.YELLOW} />
          <Line d="M52 24h5v20" colour={paint.GOLD} width={2.5} />
        </>
      )}
      <rect x="14" y="26" width="36" height="30" fill={paint.SLATE} />
      <rect x="10" y="14" width="44" height="18" rx="5" fill={shell} />
      <rect x="10" y="53" width="44" height="7" rx="3" fill={shell} />
      <circle cx="20" cy="23" r="4.5" fill={paint.WHITE} />
      <Line d="M20 23l2-2.5" colour={paint.INK} width={1.2} />
      <circle class="twinkle" cx="46" cy="23" r="2" fill={paint.YELLOW} />
      <Line d="M30 21h10M30 25h10" colour={paint.WHITE} opacity={0.5} />
      {(tier === 0 ? [31] : [23, 39]).map((x) => (
        <At key={x} x={x}>
          <rect x="-3" y="32" width="6" height="4" rx="1" fill={paint.MIST} />
          <Line class="twinkle" d="M0 37v6" colour={tier === 3 ? brew : paint.GOLD} />
          <Line d="M5 45q5 2 0 5" colour={paint.WHITE} width={1.6} />
          <path d="M-5.5 43h11v6q0 4-4 4h-3q-4 0-4-4z" fill={paint.WHITE} />
          <path d="M-4.5 43h9v2h-9z" fill={brew} />
        </At>
      ))}
    </>
  );
}

export function Keyboard({ tier }: Tiered) {
  const cap = (column: number, row: number) => {
    if (tier >= 2) return pick(paint.RAINBOW, column + row);
    return tier === 1
      ? pick([paint.WHITE, paint.CORAL, paint.WHITE, paint.CYAN, paint.WHITE], column * 2 + row)
      : paint.WHITE;
  };
  const wing = <path d="M22 36Q20 16 2 12q-1 8 4 11l-4 1q1 6 7 7l-2 2q5 5 15 3z" fill={paint.WHITE} />;
  return (
    <>
      {tier === 3 && (
        <>
          <Aura colour={paint.CYAN} />
          {wing}
          <g transform="matrix(-1 0 0 1 64 0)">{wing}</g>
        </>
      )}
      {tier < 3 && <Line d="M32 32c0-14 12-2 12-10s10-2 10-8" colour={tier ? paint.CORAL : paint.STEEL} />}
      {tier >= 2 && <rect class="twinkle" x="0" y="28" width="64" height="34" rx="8" fill={paint.PINK} opacity=".5" />}
      <rect x="3" y="35" width="58" height="25" rx="5" fill={tier ? paint.INK : paint.SLATE} />
      <rect x="3" y="31" width="58" height="26" rx="5" fill={tier ? paint.SLATE : paint.STEEL} />
      {times(14, (key) => {
        const [column, row] = [key % 7, Math.floor(key / 7)];
        return <rect x={6.5 + column * 7.5} y={34 + row * 7} width="6" height="5.5" rx="1.5" fill={cap(column, row)} />;
      })}
      <rect x="6.5" y="48" width="9" height="5.5" rx="1.5" fill={cap(1, 2)} />
      <rect x="17" y="48" width="30" height="5.5" rx="1.5" fill={cap(2, 1)} />
      <rect x="48.5" y="48" width="9" height="5.5" rx="1.5" fill={paint.CORAL} />
    </>
  );
}
