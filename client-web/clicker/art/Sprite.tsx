// Each generator's picture, by its id.

import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import type { GeneratorId } from "../rules/generators.ts";
import "./art.css";
import { Intern, Robot, Team } from "./colleagues.tsx";
import { Coffee, Duck, Keyboard } from "./desk-things.tsx";
import { Dyson, Moon, Universe } from "./heavens.tsx";
import { DataCentre, Quantum, Server } from "./machines.tsx";
import type { Tiered } from "./parts.tsx";

export const PICTURES: Record<GeneratorId, FunctionComponent<Tiered>> = {
  duck: Duck,
  coffee: Coffee,
  keyboard: Keyboard,
  intern: Intern,
  server: Server,
  team: Team,
  robot: Robot,
  datacentre: DataCentre,
  quantum: Quantum,
  moon: Moon,
  dyson: Dyson,
  universe: Universe,
};

/** A generator by itself, standing still. */
export function Sprite({ id, tier }: { id: GeneratorId } & Tiered) {
  const Picture = PICTURES[id];
  return useMemo(
    () => (
      <svg class="art sprite" viewBox="-3 -3 70 70" aria-hidden="true">
        <Picture tier={tier} />
      </svg>
    ),
    [Picture, tier],
  );
}
