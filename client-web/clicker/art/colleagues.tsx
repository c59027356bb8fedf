// The generators that have faces: the intern, the team and the robot.

import * as paint from "./palette.ts";
import { At, Aura, Face, Line, pick, type Tiered, times } from "./parts.tsx";

const LOOKS = [
  { skin: "#f6c9a0", hair: paint.CORAL, cut: "M-11 0a11 11 0 0 1 22 0Q5-3 2-7-3-2-11 0z" },
  {
    skin: "#a86a44",
    hair: paint.INK,
    cut: "M-11 2a6 6 0 0 1-1-10 8 8 0 0 1 12-6 8 8 0 0 1 12 6 6 6 0 0 1-1 10Q9-6 0-6T-11 2z",
  },
  { skin: "#e5aa78", hair: paint.BARK, cut: "M-12 9V-1a12 11 0 0 1 24 0V9H9Q10-2 4-6-2-2-9-2z" },
];

/** A head around the origin, on shoulders. */
function Person({ look, shirt }: { look: number; shirt: string }) {
  const { skin, hair, cut } = pick(LOOKS, look);
  return (
    <>
      <path d="M-14 30v-8q0-12 14-12t14 12v8z" fill={shirt} />
      <circle r="11" fill={skin} />
      <path d={cut} fill={hair} />
      <Face y={2} />
    </>
  );
}

export function Intern({ tier }: Tiered) {
  return (
    <>
      {tier === 3 && (
        <>
          <Aura />
          <path d="M22 32Q8 42 4 58h56Q56 42 42 32z" fill={paint.CORAL} />
        </>
      )}
      <At x={32} y={23}>
        <Person look={0} shirt={paint.BLUE} />
        {tier > 0 && (
          <>
            <Line d="M-12 1a12 13 0 0 1 24 0" colour={paint.INK} />
            <Line d="M-12 0v5M12 0v5" colour={paint.VIOLET} width={5} />
          </>
        )}
        {tier === 2 && (
          <>
            <path d="M-8-14h16v6q-8-3-16 0zM0-21l17 6-17 5-17-5z" fill={paint.VIOLET} />
            <Line d="M0-16l14 2v6" colour={paint.YELLOW} width={1.4} />
          </>
        )}
        {tier === 3 && <ellipse cy="-18" rx="10" ry="3" fill="none" stroke={paint.YELLOW} stroke-width="2.5" />}
      </At>
      <Line d="M17 57q15 4 30 0" colour={paint.SLATE} width={7} />
      <Line d="M13 57h2M49 57h2" colour={paint.WHITE} width={6} />
      <rect x="20" y="40" width="24" height="16" rx="2.5" fill={tier === 3 ? paint.YELLOW : paint.MIST} />
      <circle cx="32" cy="48" r="2.5" fill={paint.CORAL} />
    </>
  );
}

export function Team({ tier }: Tiered) {
  const seats = [
    [32, 19],
    [13, 29],
    [51, 29],
  ];
  return (
    <>
      {tier === 3 && (
        <>
          <Aura colour={paint.CYAN} />
          <Line class="twinkle" d="M13 18L20 6l12-3 12 3 7 12M32 3v6" colour={paint.CYAN} />
          <Line d="M20 6h0M32 3h0M44 6h0" colour={paint.WHITE} width={5} />
        </>
      )}
      {seats.map(([x, y], look) => (
        <At key={x} x={x} y={y} size={0.85}>
          {look === 0 && <rect x="-14" y="25" width="28" height="12" fill={tier ? paint.VIOLET : paint.GOLD} />}
          <Person look={look + 1} shirt={tier ? paint.VIOLET : pick([paint.GOLD, paint.GREEN, paint.PINK], look)} />
          {tier > 0 && <Line d="M-3 13v5M3 13v5" colour={paint.WHITE} width={1.2} />}
          {tier === 2 && <path d="M-6-10L0-23 6-10z" fill={pick([paint.YELLOW, paint.CYAN, paint.PINK], look)} />}
        </At>
      ))}
      {tier === 2 &&
        times(6, (i) => (
          <circle
            cx={pick([4, 20, 44, 60, 22, 42], i)}
            cy={pick([8, 4, 5, 10, 14, 15], i)}
            r="1.5"
            fill={pick(paint.RAINBOW, i)}
          />
        ))}
      {[5, 24, 43].map((x) => (
        <rect key={x} x={x} y="43" width="16" height="11" rx="2" fill={paint.MIST} />
      ))}
      <Line d="M13 48h0M32 48h0M51 48h0" colour={paint.STEEL} width={3} />
      <Line d="M7 56v4M57 56v4" colour={paint.BARK} width={3} />
      <Line d="M1 54h62" colour={paint.WOOD} width={4} />
    </>
  );
}

export function Robot({ tier }: Tiered) {
  const [shell, joint] = tier === 3 ? [paint.YELLOW, paint.GOLD] : [paint.MIST, paint.STEEL];
  return (
    <>
      {tier === 3 && <Aura />}
      {tier >= 2 && (
        <>
          <path class="twinkle" d="M13 50h8l-4 13zM43 50h8l-4 13z" fill={paint.GOLD} />
          <Line d="M17 38v9M47 38v9" colour={paint.CORAL} width={9} />
        </>
      )}
      <Line d={tier ? "M25 13L19 3M39 13l6-10" : "M32 13V8"} colour={joint} />
      <Line class="twinkle" d={tier ? "M19 3h0M45 3h0" : "M32 7h0"} colour={paint.CORAL} width={5} />
      <Line d="M22 39q-10 2-11 9M42 39q11 0 13-9" colour={joint} width={3.5} />
      <Line d="M11 49h0M55 29h0" colour={shell} width={7} />
      <Line d="M27 52v6h-3M37 52v6h3" colour={joint} width={4.5} />
      <rect x="21" y="34" width="22" height="20" rx="6" fill={shell} />
      <Line d="M14 21v4M50 21v4" colour={joint} width={4} />
      <rect x="15" y="11" width="34" height="24" rx="9" fill={shell} />
      <rect x="19" y="15" width="26" height="16" rx="6" fill={paint.INK} />
      <Line class="blink" d="M26 21v2M38 21v2" colour={paint.MINT} width={3.5} />
      <Line d="M29.5 26q2.5 2 5 0" colour={paint.MINT} width={1.4} />
      {tier === 3 ? (
        <path d="M32 50c-11-7-4-14 0-9 4-5 11 2 0 9z" fill={paint.CORAL} />
      ) : (
        <Line d="M29 41l-3 3 3 3M35 41l3 3-3 3" colour={paint.BLUE} width={1.8} />
      )}
    </>
  );
}
