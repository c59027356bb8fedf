// Entering and correcting the finishing order, and calling the race off.

import type { View } from "@parlour/client/games/sweepstake";
import { useState } from "preact/hooks";
import { ask, Button, Checkbox, counted, Form, Notice, Panel, Select, toast } from "../../../ui/index.ts";
import { ordinal, type Props, running } from "../room.ts";
import { Outcome } from "../table/Outcome.tsx";
import { Closing } from "./Drawing.tsx";

interface Finisher {
  id: number;
  /** In a dead heat with the one before. */
  tied: boolean;
}

export function ResultForm({ room }: Props) {
  const { phase, result, stake } = room.view;

  async function callOff() {
    const text = `${stake ? "Every stake is refunded. " : ""}This cannot be undone.`;
    if (await ask({ title: "Call the race off?", text, confirm: "Call it off", danger: true })) {
      await room.act({ type: "void" });
    }
  }

  if (phase === "void") return <Outcome view={room.view} />;
  return (
    <>
      {phase === "open" ? <Closing room={room} /> : <Order room={room} saved={result} />}
      <Outcome view={room.view} />
      <div>
        <Button kind="danger" onClick={callOff}>
          Call the race off
        </Button>
      </div>
    </>
  );
}

function Order({ room, saved }: Props & { saved: View["result"] }) {
  const { view } = room;
  const [order, setOrder] = useState<Finisher[]>(
    saved?.places.flatMap((place) => place.map((id, index) => ({ id, tied: index > 0 }))) ?? [],
  );
  const [final, setFinal] = useState(saved?.final ?? false);
  const field = running(view).sort((one, other) => one.name.localeCompare(other.name));
  const held = field.filter((runner) => runner.picks.length > 0);
  const placed = held.filter((runner) => order.some(({ id }) => id === runner.id)).length;
  const unheld = Math.min(view.prizes.length, held.length) - placed;
  const options = field.map(({ id, name, picks }) => ({
    value: String(id),
    label: `${name} (${picks.map((pick) => pick.name).join(", ") || "not held"})`,
  }));

  /** A horse that is placed already changes places with the one chosen, so that none is ever in twice. */
  function choose(index: number, value: string) {
    if (!value) return setOrder(order.toSpliced(index, 1));
    const [id, here] = [Number(value), order[index]];
    if (!here) return setOrder([...order, { id, tied: false }]);
    setOrder(order.map((other) => ({ ...other, id: other === here ? id : other.id === id ? here.id : other.id })));
  }

  async function save() {
    const places: number[][] = [];
    for (const { id, tied } of order) places.push([...((tied && places.pop()) || []), id]);
    await room.act({ type: "result", places, final });
    toast(final ? "The result is final." : "The result is saved as provisional.");
  }

  const rows = order.length < field.length ? [...order, undefined] : order;
  return (
    <Panel title="Finishing order">
      <Form
        submit={saved ? "Correct the result" : "Save the result"}
        onSubmit={save}
        disabled={!saved && !order.length}
      >
        {rows.map((finisher, index) => (
          <div key={index} class="finisher">
            <b>{ordinal(rows.findLastIndex((row, above) => above <= index && (above === 0 || !row?.tied)) + 1)}</b>
            <Select
              label={`Finisher ${index + 1}`}
              hideLabel
              options={[
                { value: "", label: finisher ? "(take this place out)" : "Choose a horse…" },
                ...options.filter(({ value }) => finisher || !order.some(({ id }) => String(id) === value)),
              ]}
              value={String(finisher?.id ?? "")}
              onChange={(value) => choose(index, value)}
            />
            {finisher && index > 0 && (
              <Checkbox
                label="Dead heat with above"
                value={finisher.tied}
                onChange={(tied) => setOrder(order.with(index, { ...finisher, tied }))}
              />
            )}
          </div>
        ))}
        {order.length > 0 && unheld > 0 && (
          <Notice tone="warn">
            Add more places: no held horse is in line for {counted(unheld, "prize")} yet. If no more finished, that
            money is shared among the other winners{placed === 0 && ", or with none every stake is refunded"}.
          </Notice>
        )}
        {view.last_place > 0 && (
          <p class="muted">The prize for last place goes to the last held horse in this list, so go on to the end.</p>
        )}
        <Checkbox
          label="This result is final"
          hint="You can still correct it, and the history will show that."
          value={final}
          onChange={setFinal}
        />
      </Form>
    </Panel>
  );
}
