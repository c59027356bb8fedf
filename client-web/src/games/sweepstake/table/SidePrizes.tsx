// The side prizes, with who has won each so far.

import type { View } from "@parlour/client/games/sweepstake-latest";
import type { ComponentChildren } from "preact";
import { money } from "../../../pot/money.ts";
import { Panel } from "../../../ui/index.ts";
import { RunnerName } from "../RunnerName.tsx";

/** `action` gives an organiser's button for a prize. */
export function SidePrizes({ view, action }: { view: View; action?(prize: string): ComponentChildren }) {
  return (
    <Panel title="Side prizes">
      <ul class="podium side-prizes" aria-label="Side prizes">
        {view.side_prizes.map(({ name, share }) => {
          const runners = awarded(view, name).flatMap((id) => view.runners[id] ?? []);
          const paid = view.payouts
            .filter((payout) => payout.side_prize === name)
            .reduce((sum, { amount }) => sum + amount, 0);
          return (
            <li key={name}>
              <span class="eyebrow">
                <bdi>{name}</bdi>
                {view.stake > 0 && ` · ${paid ? money(paid, view.currency) : `${share}%`}`}
              </span>
              {runners.map((runner) => (
                <RunnerName key={runner.id} view={view} runner={runner} prize>
                  {runner.picks.map((pick) => pick.name).join(", ") || "Nobody holds it"}
                </RunnerName>
              ))}
              {runners.length === 0 && <span>Not awarded{!view.result?.final && " yet"}</span>}
              {action && <div>{action(name)}</div>}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

/** The runners that have been awarded a prize. Its name is any text, even "constructor". */
export function awarded({ awards }: View, prize: string): number[] {
  return (Object.hasOwn(awards, prize) && awards[prize]) || [];
}
