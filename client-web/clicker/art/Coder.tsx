// The player at their desk, in the middle of every scene.

import * as paint from "./palette.ts";
import { At, Face, Line } from "./parts.tsx";

const SKIN = "#e9b284";

/** Each tap raises the other hand. In space the hood gives way to a helmet. */
export function Coder({ taps, inSpace }: { taps: number; inSpace: boolean }) {
  const [top, cuff] = inSpace ? [paint.WHITE, paint.CORAL] : ["#6a4fd0", "#5339b0"];
  const [desk, legs] = inSpace ? [paint.MIST, paint.STEEL] : [paint.WOOD, paint.BARK];
  const lift = (side: number) => (taps > 0 && taps % 2 === side ? -7 : 0);
  return (
    <At x={200} y={292}>
      <ellipse cy="58" rx="112" ry="9" fill={paint.INK} opacity=".2" />
      <rect x="-42" y="-78" width="84" height="92" rx="24" fill={paint.INK} />
      <Line d="M0 10v40m-24 5l24-7 24 7" colour={paint.INK} width={6} />
      <Line d="M-14 10l-2 36M14 10l2 36" colour={paint.SLATE} width={16} />
      <Line d="M-24 53h10M14 53h10" colour={paint.CORAL} width={11} />
      <path d="M-38 4v-28q0-30 38-30t38 30V4z" fill={top} />
      <ellipse cy="-52" rx="29" ry="11" fill={cuff} />
      <At y={-78 + (taps % 2)}>
        <Line d="M-26 4h0M26 4h0" colour={SKIN} width={10} />
        <circle r="26" fill={SKIN} />
        <path d="M-27 2q-6-26 14-30 4-7 12-4 8-5 12 2 22 4 16 32-4-8-6-16-16 8-38 0-6 6-10 16z" fill="#6b4030" />
        <g fill={paint.CYAN} fill-opacity=".3" stroke={paint.INK} stroke-width="2">
          <circle cx="-10" cy="3" r="8" />
          <circle cx="10" cy="3" r="8" />
          <path d="M-2 2h4" />
        </g>
        <Face y={4.5} size={2.2} />
        {inSpace && (
          <>
            <circle cy="-3" r="37" fill={paint.CYAN} fill-opacity=".06" stroke={paint.WHITE} stroke-width="2.5" />
            <Line d="M-29-13a31 31 0 0 1 14-17" colour={paint.WHITE} width={3} opacity={0.8} />
          </>
        )}
      </At>
      {[-1, 1].map((side, index) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <Line d={`M30-36Q54-20 42 ${-9 + lift(index)}`} colour={top} width={15} />
          <circle cx="39" cy={-6 + lift(index)} r="7" fill={inSpace ? paint.GOLD : SKIN} />
        </g>
      ))}
      <Line d="M-92 8l-6 48M92 8l6 48" colour={legs} width={7} />
      <rect x="-108" width="216" height="12" rx="5" fill={desk} />
      <rect x="-104" y="9" width="208" height="4" rx="2" fill={legs} />
      <rect x="-34" y="-42" width="68" height="42" rx="5" fill={inSpace ? paint.SLATE : paint.MIST} />
      <Line d="M-37-1h74" colour={paint.STEEL} width={3.5} />
      <circle cy="-22" r="11" fill={paint.INK} />
      <Line d="M-3-26l-4 4 4 4M3-26l4 4-4 4" colour={paint.MINT} width={1.8} />
      <circle cx="23" cy="-11" r="4.5" fill={paint.YELLOW} />
      <rect x="-29" y="-36" width="11" height="7" rx="2" fill={paint.CORAL} transform="rotate(-12 -24 -32)" />
    </At>
  );
}
