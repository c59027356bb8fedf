// Keeping the field true: new odds and information, non-runners and reserves.

import type { Runner } from "@parlour/client/games/sweepstake";
import { useState } from "preact/hooks";
import { entropyOfNow } from "../../../fair/entropy.ts";
import { Button, Dialog, Form, Panel, Table, TextField, toast } from "../../../ui/index.ts";
import { Horse } from "../Horse.tsx";
import { useOdds } from "../odds.ts";
import type { Props } from "../room.ts";

type DialogProps = Props & { runner: Runner; onClose(): void };

export function Horses({ room }: Props) {
  const [open, setOpen] = useState<{ id: number; Shown: typeof Withdraw } | null>(null);
  const odds = useOdds();
  const { runners, phase } = room.view;
  const chosen = open && runners[open.id];

  return (
    <Panel title="Non-runners and odds">
      <Table label="Horses">
        <thead>
          <tr>
            <th>Horse</th>
            <th class="number">Change</th>
          </tr>
        </thead>
        <tbody>
          {runners.map((runner) => (
            <tr key={runner.id}>
              <th scope="row">
                <Horse runner={runner}>
                  {[odds(runner), ...runner.picks.map((pick) => pick.name)].filter(Boolean).join(" · ")}
                </Horse>
              </th>
              <td>
                <div class="row horse-actions">
                  {runner.withdrawn ? (
                    <span class="badge tone-bad">Non-runner</span>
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
                        disabled={phase === "finished" || phase === "void"}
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
      {chosen && <open.Shown room={room} runner={chosen} onClose={() => setOpen(null)} />}
    </Panel>
  );
}

function Withdraw({ room, runner, onClose }: DialogProps) {
  const [name, setName] = useState("");
  const [odds, setOdds] = useState("");
  const replacement = name.trim() ? { name, odds } : undefined;
  const holders = runner.picks.map((pick) => pick.name).join(" and ");
  let fate = room.view.non_runner === "redraw" ? "draw again, or be refunded if no horse is free" : "be refunded";
  if (replacement) fate = `hold ${name} instead`;

  async function withdraw() {
    await room.act({ type: "withdraw", runner: runner.id, replacement, entropy: entropyOfNow() });
    onClose();
    toast(`${runner.name} is a non-runner.`);
  }

  return (
    <Dialog title={`Withdraw ${runner.name}`} onClose={onClose}>
      <Form submit="Withdraw it" danger onSubmit={withdraw}>
        <TextField
          label="Reserve"
          hint="If another horse takes its place."
          maxLength={120}
          value={name}
          onChange={setName}
        />
        {replacement && <TextField label="Its odds" value={odds} onChange={setOdds} />}
        <p>{holders ? `${holders} will ${fate}.` : "Nobody holds it."} This cannot be undone.</p>
      </Form>
    </Dialog>
  );
}

function Relist({ room, runner, onClose }: DialogProps) {
  const [odds, setOdds] = useState(runner.odds ?? "");
  const [info, setInfo] = useState(runner.info);
  const headings = [...new Set([runner, ...room.view.runners].flatMap((other) => Object.keys(other.info)))];

  async function save() {
    const filled = Object.fromEntries(Object.entries(info).filter(([, text]) => text.trim()));
    await room.act({ type: "edit", runners: [{ id: runner.id, odds, info: filled }] });
    onClose();
  }

  return (
    <Dialog title={runner.name} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <TextField label="Odds" hint="Such as 25/1, 26.0 or evens." value={odds} onChange={setOdds} />
        {headings.map((heading) => (
          <TextField
            key={heading}
            label={heading}
            value={info[heading] ?? ""}
            onChange={(text) => setInfo({ ...info, [heading]: text })}
          />
        ))}
      </Form>
    </Dialog>
  );
}
