// A runner's picture and name, with a line of small print beneath.

import type { Runner } from "@parlour/client/games/sweepstake-latest";
import type { ComponentChildren } from "preact";
import { Picture, type Pictured } from "./Picture.tsx";

interface Props {
  view: Pictured;
  runner: Runner;
  /** Beside a prize, it does not matter that the runner has gone out. */
  prize?: boolean;
  children?: ComponentChildren;
}

export function RunnerName({ view, runner, prize, children }: Props) {
  const out = runner.out && !prize;
  const Name = runner.withdrawn ? "s" : "b";
  return (
    <div class={out ? "horse out" : "horse"}>
      <Picture view={view} runner={runner} />
      <div>
        <Name>
          <bdi>{runner.name}</bdi>
        </Name>
        {out && (
          <>
            {" "}
            <span class="badge tone-bad">Out</span>
          </>
        )}
        {children && <small>{children}</small>}
      </div>
    </div>
  );
}

export function infoOf({ info }: Runner): string {
  return Object.entries(info)
    .map(([heading, value]) => `${heading}: ${value}`)
    .join(" · ");
}

/** The runner's pot, if there are pots, and then those of `facts` that are not empty. */
export function smallPrint({ pot }: Runner, ...facts: string[]): string {
  return [pot && `Pot ${pot}`, ...facts].filter(Boolean).join(" · ");
}
