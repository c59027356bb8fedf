// Keeping the field true: names, odds and information, non-runners and reserves.

import type { Runner } from "@parlour/client/games/sweepstake-latest";
import { useEffect, useState } from "preact/hooks";
import { Button, Panel, Table, toast } from "../../../ui/index.ts";
import { useOdds } from "../odds.ts";
import { RunnerName, smallPrint } from "../RunnerName.tsx";
import type { Props } from "../room.ts";
import { capital, wordsOf } from "../words.ts";
import { Relist, Withdraw } from "./RunnerDialogs.tsx";
import { review } from "./review.ts";

export function Runners({ room }: Props) {
  const [open, setOpen] = useState<{ id: number; Shown: typeof Withdraw } | null>(null);
  const odds = useOdds();
  const { view } = room;
  const { runners, phase, reinstatable } = view;
  const words = wordsOf(view);
  const racing = view.of === "horses";
  const chosen = open && runners[open.id];
  // Another device may withdraw the runner whose dialog is open.
  useEffect(() => {
    if (chosen?.withdrawn) setOpen(null);
  }, [chosen?.withdrawn]);

  async function reinstate({ id, name }: Runner) {
    const question = { title: `Reinstate ${name}?`, confirm: "Reinstate", always: true };
    if (await review(room, { type: "reinstate", runner: id }, question))
      toast(`${name} ${racing ? "runs" : "takes part"} after all.`);
  }

  return (
    <Panel title={racing ? "Non-runners and odds" : "Corrections and withdrawals"}>
      <Table label={capital(words.many)}>
        <thead>
          <tr>
            <th>{capital(words.one)}</th>
            <th class="number">Change</th>
          </tr>
        </thead>
        <tbody>
          {runners.map((runner) => (
            <tr key={runner.id}>
              <th scope="row">
                <RunnerName view={view} runner={runner}>
                  {smallPrint(runner, odds(runner), ...runner.picks.map((pick) => pick.name))}
                </RunnerName>
              </th>
              <td>
                <div class="row horse-actions">
                  {runner.withdrawn ? (
                    <>
                      <span class="badge tone-bad">{words.withdrawn}</span>
                      {reinstatable.includes(runner.id) && (
                        <Button size="small" aria-label={`Reinstate ${runner.name}`} onClick={() => reinstate(runner)}>
                          Reinstate
                        </Button>
                      )}
                    </>
                  ) : (
                    <>
                      <Button
                        size="small"
                        aria-label={`Edit ${runner.name}`}
                        onClick={() => setOpen({ id: runner.id, Shown: Relist })}
                      >
                        Edit
                      </Button>
                      <Button
                        size="small"
                        aria-label={`Withdraw ${runner.name}`}
                        disabled={runner.out || phase === "finished" || phase === "void"}
                        onClick={() => setOpen({ id: runner.id, Shown: Withdraw })}
                      >
                        Withdraw
                      </Button>
                    </>
                  )}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {chosen && <open.Shown key={chosen.id} room={room} runner={chosen} onClose={() => setOpen(null)} />}
    </Panel>
  );
}
