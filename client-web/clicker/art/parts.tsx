// Small shapes that several pictures share.

import type { ComponentChildren } from "preact";
import * as paint from "./palette.ts";

/** A generator's picture is 64 by 64, and its `tier` is the number of its upgrades, 0 to 3. */
export interface Tiered {
  tier: number;
}

export function times<T>(count: number, draw: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => draw(index));
}

/** A number from 0 to 1 that looks random, and is the same each time that the picture is drawn. */
export function scatter(index: number, salt = 0): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Counts round `options`, so any index will do. */
export function pick<T>(options: readonly T[], index: number): T {
  return options[Math.floor(index) % options.length] as T;
}

/** Draws its children with their origin at `x` and `y`, scaled by `size`. */
export function At({ x = 0, y = 0, size = 1, children }: Place & { children: ComponentChildren }) {
  return <g transform={`translate(${x} ${y}) scale(${size})`}>{children}</g>;
}

/** Moves its children when the scene is much taller than it is wide, to use the room above and below. */
export function WhenTall({ x = 0, y = 0, size = 1, children }: Place & { children: ComponentChildren }) {
  return (
    <g class="when-tall" style={{ "--tall": `translate(${x}px, ${y}px) scale(${size})` }}>
      {children}
    </g>
  );
}

export interface Place {
  x?: number;
  y?: number;
  size?: number;
}

/** An open path with round ends. */
export function Line({ d, colour, width = 2, ...rest }: LineProps) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} {...rest} />;
}

interface LineProps {
  d: string;
  colour: string;
  width?: number;
  opacity?: number;
  class?: string;
}

export function Sparkle({ colour = paint.YELLOW, ...place }: Place & { colour?: string }) {
  return (
    <At {...place}>
      <path class="twinkle" d="M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5z" fill={colour} />
    </At>
  );
}

/** The glow behind anything that has all its upgrades. */
export function Aura({ colour = paint.YELLOW }: { colour?: string }) {
  return (
    <>
      <circle cx="32" cy="34" r="31" fill={colour} opacity=".14" />
      <circle cx="32" cy="34" r="24" fill={colour} opacity=".18" />
      <Sparkle x={7} y={13} colour={colour} />
      <Sparkle x={58} y={9} size={0.7} colour={colour} />
    </>
  );
}

/** Two eyes, cheeks and a smile, around the origin. */
export function Face(place: Place) {
  return (
    <At {...place}>
      <path class="blink" d="M-4-1v1.2M4-1v1.2" stroke={paint.INK} stroke-width="2.6" />
      <path d="M-7 3.5h.5M6.5 3.5h.5" stroke={paint.CORAL} stroke-width="3" opacity=".4" />
      <Line d="M-2 4q2 2 4 0" colour={paint.INK} width={1.2} />
    </At>
  );
}

export function Cloud({ colour, ...place }: Place & { colour?: string }) {
  return (
    <At {...place}>
      <path
        class={colour ? undefined : "cloud"}
        d="M-22 10a8 8 0 0 1 0-16 12 12 0 0 1 22-6 10 10 0 0 1 17 5 8.5 8.5 0 1 1 4 17z"
        fill={colour}
      />
    </At>
  );
}
