// What backdrops are built from. The sky, the sun and the city follow the light or dark theme, through art.css.

import * as paint from "./palette.ts";
import { At, type Place, pick, Sparkle, scatter, times } from "./parts.tsx";

interface BandProps {
  y?: number;
  height?: number;
  colour: string;
  opacity?: number;
  class?: string;
}

/** A stripe across the widest screen; by default from top to bottom. */
export function Band({ y = -900, height = 2200, colour, ...rest }: BandProps) {
  return <rect x="-900" y={y} width="2200" height={height} fill={colour} {...rest} />;
}

/** A backdrop's one gradient, from the top of the scene to the horizon. */
export function Sky({ from = "var(--sky-high)", to = "var(--sky-low)", starry = false }) {
  return (
    <>
      <linearGradient id="sky" gradientUnits="userSpaceOnUse" x2="0" y1="-40" y2="290">
        <stop style={{ stopColor: from }} />
        <stop offset="1" style={{ stopColor: to }} />
      </linearGradient>
      <Band colour="url(#sky)" />
      <g class={starry ? undefined : "by-night"}>
        {times(220, (i) => (
          <circle
            cx={scatter(i) * 1000 - 300}
            cy={scatter(i, 1) * 760 - 180}
            r={0.5 + scatter(i, 2) ** 3 * 1.4}
            fill={pick([paint.WHITE, paint.WHITE, paint.CYAN, paint.PINK], i)}
            opacity=".85"
          />
        ))}
        {times(10, (i) => (
          <Sparkle x={scatter(i, 4) * 640 - 120} y={scatter(i, 5) * 300 - 60} size={0.9} colour={paint.WHITE} />
        ))}
      </g>
    </>
  );
}

/** In the dark theme it is coloured as the moon. */
export function Sun(place: Place) {
  return (
    <At {...place}>
      <circle class="sun" r="36" opacity=".25" />
      <circle class="sun" r="22" />
    </At>
  );
}

/** A soft patch of coloured light. `id` must be unique in its backdrop. */
export function Glow({
  id,
  colour,
  ...ellipse
}: { id: string; colour: string } & Record<"cx" | "cy" | "rx" | "ry", number>) {
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={colour} stop-opacity=".75" />
        <stop offset="1" stop-color={colour} stop-opacity="0" />
      </radialGradient>
      <ellipse {...ellipse} fill={`url(#${id})`} />
    </>
  );
}

interface SkylineProps {
  base: number;
  tallest: number;
  salt: number;
  class: string;
  lit?: boolean;
}

export function Skyline({ base, tallest, salt, lit, class: tone }: SkylineProps) {
  return (
    <>
      {times(28, (i) => {
        const height = tallest * (0.35 + 0.65 * scatter(i, salt));
        const windows = times(Math.floor(height / 14) * 3, (pane) =>
          scatter(pane, i) > 0.45 ? `M${7 + (pane % 3) * 10} ${8 + Math.floor(pane / 3) * 13}h5v6h-5z` : "",
        );
        return (
          <At x={-400 + i * 43 + salt * 17} y={base - height}>
            <path class={tone} d={`M0 0${i % 4 ? "" : "h17v-16h3v16"}H39v${height}H0z`} />
            {lit && <path d={windows.join("")} fill={paint.YELLOW} opacity=".75" />}
          </At>
        );
      })}
    </>
  );
}
