// The whole picture: a backdrop for how far the player has come, the generators that they own, and the player.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { copies, type Game } from "../rules/game.ts";
import { GENERATORS, type GeneratorId } from "../rules/generators.ts";
import { language } from "../rules/languages.ts";
import { tier } from "../rules/output.ts";
import { Coder } from "./Coder.tsx";
import { Editor } from "./Editor.tsx";
import { Bedroom, Garage, Office } from "./indoors.tsx";
import { Campus, Cosmos, Lunar, Orbit } from "./outdoors.tsx";
import * as paint from "./palette.ts";
import { At, type Place, WhenTall } from "./parts.tsx";
import { PICTURES } from "./Sprite.tsx";

const BEDROOM = { from: 0, name: "The bedroom", Backdrop: Bedroom, inSpace: false };
/** Each begins when the player's `reach` gets to `from`. */
const STAGES = [
  BEDROOM,
  { from: 4, name: "The garage", Backdrop: Garage, inSpace: false },
  { from: 6, name: "The top floor", Backdrop: Office, inSpace: false },
  { from: 8, name: "The campus", Backdrop: Campus, inSpace: false },
  { from: 10, name: "The Moon", Backdrop: Lunar, inSpace: true },
  { from: 11, name: "Solar orbit", Backdrop: Orbit, inSpace: true },
  { from: 12, name: "The cosmos", Backdrop: Cosmos, inSpace: true },
];

/** Top left corners, from the back of the scene to the front. */
const PLACES: Record<GeneratorId, { x: number; y: number; size: number; floats?: true; whenTall?: Place }> = {
  universe: { x: 6, y: 4, size: 1.2, floats: true, whenTall: { x: 88, y: 80 } },
  dyson: { x: 318, y: 4, size: 1.2, floats: true, whenTall: { x: -88, y: 80 } },
  moon: { x: 8, y: 100, size: 1.15, floats: true },
  quantum: { x: 320, y: 108, size: 1.15, floats: true },
  datacentre: { x: 6, y: 200, size: 1.25 },
  server: { x: 318, y: 222, size: 1.2 },
  duck: { x: 96, y: 244, size: 0.8 },
  coffee: { x: 250, y: 241, size: 0.85 },
  team: { x: 10, y: 296, size: 1.25, whenTall: { y: 28, size: 1.15 } },
  robot: { x: 312, y: 304, size: 1.2, whenTall: { x: -8, y: 24, size: 1.15 } },
  intern: { x: 94, y: 322, size: 1.1, whenTall: { x: 10, y: 36, size: 1.25 } },
  keyboard: { x: 230, y: 328, size: 1, whenTall: { x: -18, y: 38, size: 1.25 } },
};

export function stage(game: Game): (typeof STAGES)[number] {
  return STAGES.findLast(({ from }) => game.reach >= from) ?? BEDROOM;
}

/** Three layers, so that a tap repaints neither the backdrop nor the generators. */
export function Scene({ game }: { game: Game }) {
  const { Backdrop, inSpace, name } = stage(game);
  const { taps, rewrites, owned, upgrades } = game;
  return (
    <>
      <Layer key={name}>
        {useMemo(
          () => (
            <Backdrop />
          ),
          [Backdrop],
        )}
      </Layer>
      <Layer>
        {useMemo(
          () => (
            <>
              <Editor taps={taps} title={`${name} · ${language(rewrites).name}`} />
              <Coder taps={taps} inSpace={inSpace} />
            </>
          ),
          [taps, rewrites, name, inSpace],
        )}
      </Layer>
      <Layer>
        {useMemo(
          () => (
            <Generators game={game} />
          ),
          [owned, upgrades],
        )}
      </Layer>
    </>
  );
}

function Layer({ children }: { children: ComponentChildren }) {
  return (
    <svg class="art layer" viewBox="0 0 400 410" aria-hidden="true">
      {children}
    </svg>
  );
}

function Generators({ game }: { game: Game }) {
  return (
    <>
      {GENERATORS.filter(({ id }) => copies(game, id) > 0).map((generator) => {
        const { x, y, size, floats, whenTall } = PLACES[generator.id];
        const [Picture, count] = [PICTURES[generator.id], `${copies(game, generator.id)}`];
        const width = 10 + count.length * 6;
        return (
          <At key={generator.id} x={x} y={y}>
            <WhenTall {...whenTall}>
              <At size={size}>
                {!floats && <ellipse cx="32" cy="60" rx="24" ry="3.5" fill={paint.INK} opacity=".2" />}
                <g class={floats ? "float" : undefined}>
                  <g key={count} class="arrive">
                    <Picture tier={tier(game, generator)} />
                  </g>
                </g>
              </At>
              <At x={32 * size} y={62 * size + 1}>
                <rect
                  x={-width / 2}
                  width={width}
                  height="14"
                  rx="7"
                  fill={paint.INK}
                  stroke={paint.WHITE}
                  stroke-opacity=".35"
                />
                <text y="10.5" text-anchor="middle" font-size="10" font-weight="700" fill={paint.WHITE}>
                  {count}
                </text>
              </At>
            </WhenTall>
          </At>
        );
      })}
    </>
  );
}
