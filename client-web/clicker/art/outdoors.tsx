// The last four backdrops, from a campus lawn to the edge of everything.

import * as paint from "./palette.ts";
import { At, Cloud, Line, pick, scatter, times, WhenTall } from "./parts.tsx";
import { Band, Glow, Sky, Sun } from "./scenery.tsx";

export function Campus() {
  return (
    <>
      <Sky />
      <WhenTall x={90} y={70}>
        <Sun x={48} y={52} />
      </WhenTall>
      <WhenTall x={-104} y={66}>
        <Cloud x={356} y={44} size={1.4} />
      </WhenTall>
      <Cloud x={-60} y={110} size={1.2} />
      <Cloud x={200} y={-16} size={1.1} />
      <path
        class="far"
        d="M-900 290V200l500-50 160 70 150-90 120 80 90-60 90 60 120-100 110 90 110-60 200 80 550-40v110z"
      />
      <path
        d="M330 110l-30 25 18-4 12 10 10-10 17 1zM-90 130l-34 20 22-2 12 8 10-9 17 1z"
        fill={paint.WHITE}
        opacity=".8"
      />
      <g class="land">
        <path d="M-900 300v-50q500-40 800-10t320-6 380 0 700 10v56z" fill={paint.GREEN} />
        {times(22, (i) => (
          <At x={-330 + i * 50 + scatter(i) * 24} y={268 + scatter(i, 1) * 8} size={0.7 + scatter(i, 2) * 0.5}>
            <Line d="M0 0v-14" colour={paint.BARK} width={4} />
            <path d="M0-52l11 20H7l10 20h-34l10-20h-4z" fill={i % 2 ? "#1f7a58" : "#19684e"} />
          </At>
        ))}
        <Band y={274} colour="#63c07f" />
        {times(70, (i) => (
          <circle
            cx={scatter(i, 6) * 900 - 250}
            cy={290 + scatter(i, 7) * 220}
            r="2"
            fill={pick([paint.WHITE, paint.YELLOW, paint.PINK], i)}
          />
        ))}
        <ellipse cx="200" cy="360" rx="160" ry="42" fill="#c9b48a" />
        <ellipse cx="200" cy="355" rx="160" ry="42" fill="#f0e0bc" />
      </g>
    </>
  );
}

export function Lunar() {
  return (
    <>
      <Sky from="#070a24" to="#1f2a63" starry />
      <WhenTall x={-116} y={76}>
        <Glow id="air" colour={paint.BLUE} cx={352} cy={46} rx={70} ry={70} />
        <At x={352} y={46}>
          <circle r="34" fill={paint.BLUE} />
          <path
            d="M-22-20q12-10 20-4-2 8-10 10t-2 12q-14-2-8-18zM4 2q14-10 22 0-2 18-14 24-4-12-8-24zM12-28q10 4 14 14-12 0-14-14z"
            fill={paint.MINT}
          />
          <Line d="M-26 10h16M-18 17h14M2-10h16" colour={paint.WHITE} width={3} opacity={0.8} />
          <path d="M14-31A34 34 0 0 1-22 26 42 42 0 0 0 14-31z" fill={paint.INK} opacity=".35" />
        </At>
      </WhenTall>
      <path
        d="M-900 300v-40l620-20 110 20 110-44 90 36 80-16 110 22 100-34 90 30 100-26 130 30 660-10v52z"
        fill="#6a739c"
      />
      <path d="M-900 1300V300q1100-70 2200 0v1000z" fill="#aab2d0" />
      {times(34, (i) => (
        <At x={scatter(i, 8) * 900 - 250} y={288 + scatter(i, 9) * 220} size={0.4 + scatter(i, 3)}>
          <ellipse rx="22" ry="6.5" fill={paint.MIST} />
          <ellipse cy="-1" rx="19" ry="5" fill={paint.STEEL} />
        </At>
      ))}
      <At x={-40} y={300}>
        <Line d="M0 0v-80" colour={paint.WHITE} width={3} />
        <path d="M1-80h44v28H1z" fill={paint.CORAL} />
        <Line d="M17-72l-6 6 6 6M29-72l6 6-6 6" colour={paint.WHITE} width={2.5} />
      </At>
    </>
  );
}

/** Something to stand on, where there is no ground. */
function Platform({ top, rim }: { top: string; rim: string }) {
  return (
    <WhenTall x={-70} y={-96} size={1.35}>
      <path d="M-10 356q60 84 210 96 150-12 210-96z" fill={paint.INK} />
      <ellipse cx="200" cy="356" rx="222" ry="72" fill={paint.SLATE} />
      <ellipse cx="200" cy="348" rx="222" ry="72" fill={top} stroke={rim} stroke-width="2.5" />
      <ellipse cx="200" cy="348" rx="180" ry="54" fill="none" stroke={rim} stroke-dasharray="14 10" opacity=".6" />
    </WhenTall>
  );
}

export function Orbit() {
  return (
    <>
      <Sky from="#1b0c33" to="#5a1b45" starry />
      <WhenTall y={62}>
        <Glow id="corona" colour={paint.CORAL} cx={200} cy={250} rx={380} ry={340} />
        <circle cx="200" cy="250" r="168" fill={paint.CORAL} opacity=".6" />
        <circle cx="200" cy="250" r="150" fill={paint.GOLD} />
        <Glow id="core" colour={paint.WHITE} cx={200} cy={240} rx={150} ry={150} />
        {[-14, 12].map((tilt) => (
          <g key={tilt} transform={`rotate(${tilt} 200 250)`} fill="none" stroke-linecap="butt">
            <ellipse cx="200" cy="250" rx="400" ry="66" stroke={paint.YELLOW} opacity=".5" />
            <ellipse cx="200" cy="250" rx="400" ry="66" stroke="#3b2a8c" stroke-width="9" stroke-dasharray="20 9" />
          </g>
        ))}
      </WhenTall>
      <Platform top="#565d8f" rim={paint.YELLOW} />
    </>
  );
}

export function Cosmos() {
  return (
    <>
      <Sky from="#0a0626" to="#1d0f4d" starry />
      <Glow id="rose" colour="#e0479a" cx={20} cy={120} rx={260} ry={190} />
      <Glow id="teal" colour="#1ea6c9" cx={420} cy={250} rx={260} ry={220} />
      <Glow id="violet" colour={paint.VIOLET} cx={220} cy={-30} rx={300} ry={150} />
      <g transform="translate(200 205) rotate(-16) scale(1 .5)">
        {times(420, (i) => {
          const out = i / 420;
          const [angle, radius] = [out * 7 + (i % 3) * 2.094 + scatter(i) * 0.4, 40 + out * 360];
          const size = 1 + scatter(i, 1) ** 2 * 4 * (1.2 - out);
          const colour = pick([paint.PINK, paint.CYAN, paint.YELLOW], i);
          return (
            <ellipse
              cx={Math.cos(angle) * radius}
              cy={Math.sin(angle) * radius}
              rx={size / 1.4}
              ry={size * 1.4}
              fill={colour}
            />
          );
        })}
      </g>
      <Glow id="core" colour={paint.WHITE} cx={200} cy={212} rx={130} ry={96} />
      <Platform top="#33257d" rim={paint.CYAN} />
    </>
  );
}
