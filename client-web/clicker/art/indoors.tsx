// The first three backdrops. Each is drawn well past the scene's 400 by 410, to fill a screen of any shape.

import * as paint from "./palette.ts";
import { At, Cloud, Line, type Place, pick, scatter, times, WhenTall } from "./parts.tsx";
import { Band, Glow, Sky, Skyline, Sun } from "./scenery.tsx";

function Plant(place: Place) {
  return (
    <At {...place}>
      <path d="M0-20Q-26-30-24-58-4-50 0-20 26-28 26-54 6-48 0-20z" fill={paint.GREEN} />
      <path d="M0-18Q-14-48 2-74 14-46 0-18z" fill="#4cc08a" />
      <path d="M-13-22h26L9 0H-9z" fill={paint.CORAL} />
    </At>
  );
}

function Cat(place: Place) {
  return (
    <At {...place}>
      <ellipse cx="4" cy="2" rx="36" ry="5" fill={paint.INK} opacity=".15" />
      <path d="M-20 2q-4-28 24-28 28 0 26 28z" fill={paint.SLATE} />
      <path d="M-33-14l1-15 9 7h6l9-7 1 15q2 16-13 16t-13-16z" fill="#565d8f" />
      <Line d="M29-4q8 10-8 10H2" colour="#565d8f" width={7} />
      <Line d="M-29-12q3 3 6 0M-17-12q3 3 6 0" colour={paint.WHITE} width={1.3} />
      <Line d="M-20-7h0" colour={paint.PINK} width={3} />
      <Line d="M-6-38h5l-5 6h5M4-49h7l-7 8h7" colour={paint.SLATE} width={1.4} opacity={0.6} />
    </At>
  );
}

function Rug({ colour, trim }: { colour: string; trim: string }) {
  return (
    <>
      <ellipse cx="200" cy="356" rx="160" ry="42" fill={colour} />
      <ellipse cx="200" cy="356" rx="146" ry="34" fill="none" stroke={trim} stroke-width="3" stroke-dasharray="1 9" />
    </>
  );
}

export function Bedroom() {
  return (
    <>
      <Sky />
      <Sun x={66} y={150} size={0.5} />
      <Cloud x={30} y={182} size={0.7} />
      <path d="M0 230v-22q30-18 55-4t50-4v30z" fill={paint.GREEN} />
      <path d="M-900-900h2200V300H-900zM14 128v98h76v-98z" fill="#8fc4c0" fill-rule="evenodd" />
      {times(30, (i) => (
        <rect x={-400 + i * 40} y="236" width="3" height="50" fill={paint.WHITE} opacity=".25" />
      ))}
      <Band y={234} height={4} colour={paint.WHITE} opacity={0.5} />
      <Line d="M14 128h76v98H14zM52 128v98M14 177h76M8 228h88" colour={paint.WHITE} width={4} />
      <path d="M4 120h26q0 50-16 66l4 36H4zM100 120H74q0 50 16 66l-4 36h14z" fill={paint.CORAL} />
      <Line d="M0 120h104" colour={paint.BARK} width={4} />
      <Band y={284} height={8} colour={paint.WHITE} />
      <Band y={292} colour="#dcab78" />
      {times(9, (i) => (
        <Band y={308 + i * i * 3 + i * 18} height={1.5} colour={paint.BARK} opacity={0.25} />
      ))}
      <At x={296} y={252}>
        <rect x="124" y="-24" width="12" height="92" rx="5" fill={paint.BARK} />
        <rect x="0" y="14" width="10" height="54" rx="4" fill={paint.BARK} />
        <rect x="8" y="22" width="118" height="32" fill={paint.WHITE} />
        <rect x="88" y="6" width="36" height="20" rx="9" fill={paint.WHITE} />
        <path d="M8 26q0-10 12-10h72v42H8z" fill={paint.BLUE} />
        <Line d="M26 30h0M50 44h0M70 28h0M24 48h0" colour={paint.YELLOW} width={5} />
        <Line d="M90 18v38" colour={paint.CYAN} width={7} />
      </At>
      <At x={306} y={196}>
        {times(6, (i) => (
          <rect
            x={6 + i * 9}
            y={-22 - scatter(i) * 10}
            width="8"
            height={22 + scatter(i) * 10}
            rx="1"
            fill={pick([paint.CORAL, paint.SLATE, paint.YELLOW, paint.VIOLET, paint.WHITE, paint.BLUE], i)}
          />
        ))}
        <Plant x={74} size={0.45} />
        <Line d="M0 2h88" colour={paint.BARK} width={5} />
      </At>
      <WhenTall x={-100} y={26}>
        <g transform="translate(334 62) rotate(4)">
          <rect width="54" height="72" fill={paint.INK} stroke={paint.WHITE} stroke-width="3" />
          <circle cx="27" cy="30" r="13" fill={paint.PINK} />
          <Line d="M7 36l40-12" colour={paint.YELLOW} width={2.5} />
          <Line d="M12 56h30M17 62h20M10 10h0M44 13h0" colour={paint.MIST} />
        </g>
      </WhenTall>
      <Plant x={-50} y={310} size={1.4} />
      <Rug colour="#e9836c" trim={paint.WHITE} />
      <WhenTall y={56}>
        <Cat x={58} y={392} />
      </WhenTall>
      <Band colour={paint.NIGHT} class="dusk" />
      <g class="by-night">
        <Glow id="screen" colour={paint.CYAN} cx={200} cy={244} rx={150} ry={120} />
      </g>
      <WhenTall y={-118}>
        {times(11, (swag) => (
          <At x={-570 + swag * 140} y={4}>
            <Line d="M0 0q70 44 140 0" colour={paint.SLATE} width={1.2} />
            {times(5, (i) => {
              const along = (i + 0.5) / 5;
              const [x, y, colour] = [along * 140, 88 * along * (1 - along) + 4, pick(paint.RAINBOW, swag * 5 + i)];
              return (
                <>
                  <circle cx={x} cy={y} r="9" fill={colour} opacity=".25" />
                  <circle cx={x} cy={y} r="3.5" fill={colour} />
                </>
              );
            })}
          </At>
        ))}
      </WhenTall>
    </>
  );
}

export function Garage() {
  return (
    <>
      <Band colour="#c9795a" />
      {times(150, (i) => {
        const row = Math.floor(scatter(i, 2) * 30);
        const x = Math.floor(scatter(i, 3) * 30) * 36 - 340 + (row % 2) * 18;
        return <rect x={x} y={row * 15 - 170} width="33" height="12" rx="2" fill={i % 3 ? "#b5654a" : "#dc9272"} />;
      })}
      <rect x="66" y="20" width="268" height="272" rx="4" fill={paint.SLATE} />
      <rect x="74" y="28" width="252" height="264" fill={paint.MIST} />
      {times(7, (i) => (
        <rect x="74" y={58 + i * 33} width="252" height="3" fill={paint.STEEL} opacity=".6" />
      ))}
      <g transform="translate(200 112) rotate(-6)" opacity=".85">
        <Line d="M-44-18l-20 18 20 18M44-18l20 18-20 18" colour={paint.VIOLET} width={9} />
        <Line d="M10-24l-20 48" colour={paint.CORAL} width={9} />
      </g>
      <g transform="translate(-2 128) rotate(-2) scale(.85)">
        <rect width="96" height="76" rx="3" fill={paint.WHITE} stroke={paint.STEEL} stroke-width="3" />
        <Line d="M28 14v50h58" colour={paint.SLATE} width={1.5} />
        <Line d="M32 58l14-4 10 3 12-12 12-30m-7 4l7-4 3 8" colour={paint.GREEN} width={2.5} />
      </g>
      <At x={340} y={122}>
        <rect width="96" height="84" rx="4" fill={paint.WOOD} />
        <Line d="M18 22v44M42 40v26M68 20v44" colour={paint.BARK} width={5} />
        <Line d="M10 20h16M42 16v24M62 14q0 9 6 9t6-9" colour={paint.MIST} width={5} />
      </At>
      <Band y={290} colour="#a3a7b8" />
      <Band y={290} height={6} colour={paint.INK} opacity={0.2} />
      <Line d="M40 300L-60 520M360 300l100 220" colour={paint.YELLOW} width={5} opacity={0.7} />
      <ellipse cx="330" cy="470" rx="34" ry="7" fill={paint.SLATE} opacity=".3" />
      <At x={-96} y={250}>
        <path d="M0 20h64v46H0zM10-16h42v36H10z" fill={paint.WOOD} stroke={paint.BARK} />
        <path d="M27 20h10v16H27zM27-16h8v12h-8z" fill="#f0d2a0" />
      </At>
      <Line d="M440 310h44M440 292h44M444 274h44" colour={paint.INK} width={16} />
      <Band colour={paint.NIGHT} class="dusk" />
      {[34, 366].map((x) => (
        <At key={x} x={x} y={76}>
          <Line d="M0-900V0" colour={paint.INK} />
          <path d="M-18 16L-70 230H70L18 16z" fill={paint.YELLOW} opacity=".12" />
          <circle cy="17" r="7" fill={paint.YELLOW} />
          <path d="M-20 17a20 19 0 0 1 40 0z" fill={paint.GREEN} />
        </At>
      ))}
    </>
  );
}

export function Office() {
  return (
    <>
      <Sky />
      <WhenTall x={-110} y={44}>
        <Sun x={350} y={70} />
      </WhenTall>
      <Cloud x={40} y={70} size={1.4} />
      <Cloud x={470} y={30} size={1.2} />
      <Cloud x={160} y={-10} />
      <Skyline base={280} tallest={190} salt={1} class="far" />
      <Skyline base={280} tallest={120} salt={2} class="near" lit />
      {times(8, (i) => (
        <rect x={-363 + i * 160} y="-900" width="6" height="1180" fill={paint.SLATE} />
      ))}
      <Band y={-44} height={6} colour={paint.SLATE} />
      <Band y={272} height={20} colour={paint.SLATE} />
      <Band y={292} colour="#6f7fb0" />
      {times(21, (i) => (
        <Line d={`M${-300 + i * 50} 292l${(i - 10) * 70} 400`} colour={paint.WHITE} width={1} opacity={0.14} />
      ))}
      <Rug colour="#56639a" trim={paint.MINT} />
      <Plant x={-30} y={312} size={1.5} />
      <Plant x={30} y={298} size={1} />
      <Plant x={436} y={316} size={1.6} />
      <Band y={272} colour={paint.NIGHT} class="dusk" />
    </>
  );
}
