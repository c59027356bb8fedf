// The generators that hum: the build server, the data centre and the quantum computer.

import * as paint from "./palette.ts";
import { At, Aura, Cloud, Line, type Tiered, times } from "./parts.tsx";

export function Server({ tier }: Tiered) {
  const units = tier ? 4 : 2;
  const top = 54 - units * 11;
  return (
    <>
      {tier === 3 && <Aura colour={paint.MINT} />}
      {tier >= 2 && <Line d="M15 18H9v30h6M49 24h6v26h-6" colour={paint.CYAN} width={3.5} />}
      <Line d="M20 59h2M42 59h2" colour={paint.INK} width={3} />
      <rect x="14" y={top} width="36" height={58 - top} rx="4" fill={tier === 3 ? paint.GREEN : paint.STEEL} />
      {times(units, (unit) => (
        <At x={17} y={top + 3.5 + unit * 11}>
          <rect width="30" height="8.5" rx="2" fill={paint.INK} />
          <Line d="M4 4.2h11" colour={paint.STEEL} width={1.6} />
          <circle class={unit % 2 ? "twinkle" : "twinkle late"} cx="21" cy="4.2" r="1.6" fill={paint.MINT} />
          <circle cx="26" cy="4.2" r="1.6" fill={tier === 3 ? paint.MINT : unit ? paint.YELLOW : paint.CORAL} />
        </At>
      ))}
      {tier === 3 && (
        <>
          <circle cx="46" cy="10" r="8" fill={paint.MINT} />
          <Line d="M42 10l3 3 5-6" colour={paint.INK} />
        </>
      )}
    </>
  );
}

export function DataCentre({ tier }: Tiered) {
  const storeys = tier >= 2 ? 3 : 2;
  const top = 54 - storeys * 12;
  return (
    <>
      {tier === 3 && <Aura colour={paint.CYAN} />}
      {tier > 0 && (
        <At x={52} y={15}>
          <Line d="M0 0v40" colour={paint.MIST} />
          <g class="spin">
            <circle r="12" fill="none" />
            <Line d="M0 0v-12M0 0l10.4 6M0 0l-10.4 6" colour={paint.WHITE} width={2.6} />
          </g>
          <circle r="2" fill={paint.CORAL} />
        </At>
      )}
      <path d={`M10 ${top}v-5h9v5zm13 0v-5h9v5z`} fill={paint.STEEL} />
      <rect x="5" y={top} width="42" height={57 - top} fill={paint.MIST} />
      <path d="M47 40h12v17H47z" fill={paint.STEEL} />
      <Line d={`M4 ${top}h44`} colour={paint.BLUE} width={3} />
      {times(storeys, (storey) => (
        <At x={9} y={top + 4.5 + storey * 12}>
          <rect width="34" height="8" rx="1.5" fill={paint.INK} />
          <Line class={storey % 2 ? "twinkle" : "twinkle late"} d="M4 2.5v3m10.4-3v3m10.4-3v3" colour={paint.CYAN} />
          <Line d="M9.2 2.5v3m10.4-3v3M30 2.5v3" colour={paint.MINT} />
        </At>
      ))}
      <rect x="50" y="47" width="6" height="10" fill={paint.INK} />
      {tier === 3 ? (
        <>
          <Cloud x={18} y={57} size={0.65} colour={paint.WHITE} />
          <Cloud x={46} y={58} size={0.58} colour={paint.WHITE} />
        </>
      ) : (
        <Line d="M2 58h60" colour={paint.GREEN} width={4} />
      )}
    </>
  );
}

export function Quantum({ tier }: Tiered) {
  return (
    <>
      {tier === 3 && <Aura colour={paint.VIOLET} />}
      <Line d="M18 18v11M27 18v22M37 18v22M46 18v11M32 18v30" colour="#d98a4a" width={1.6} />
      {tier > 0 && <Line d="M13 18q-5 7 4 11-1 8 6 10M51 18q5 7-4 11 1 8-6 10" colour={paint.CYAN} width={1.5} />}
      {[22, 16, 10].map((half, level) => (
        <At key={half} x={32} y={17 + level * 11.5}>
          <ellipse cy="1.5" rx={half} ry="3.2" fill={paint.GOLD} />
          <ellipse rx={half} ry="3" fill={paint.YELLOW} />
        </At>
      ))}
      <circle class="twinkle" cx="32" cy="52" r="9" fill={paint.CYAN} opacity=".4" />
      <path d="M32 46l6 6-6 6-6-6z" fill={paint.CYAN} />
      {tier >= 2 && (
        <>
          <Line d="M32 52c-30-16-30 16 0 0s30 16 0 0" colour={paint.PINK} width={1.5} />
          <Line d="M9.5 52h0M54.5 52h0" colour={paint.WHITE} width={4.5} />
        </>
      )}
      {tier === 3 ? (
        <>
          <path d="M22 17V0l6 4h8l6-4v17z" fill={paint.CORAL} />
          <Line class="blink" d="M28 9v1.5M36 9v1.5" colour={paint.INK} width={2.6} />
          <Line d="M32 13h0" colour={paint.PINK} />
          <Line d="M24 17h2M38 17h2" colour={paint.WHITE} width={3.5} />
        </>
      ) : (
        <rect x="25" y="8" width="14" height="9" rx="2.5" fill={paint.STEEL} />
      )}
    </>
  );
}
