// Editing an open sweepstake. Only what the organiser has changed is sent, so two of them do not undo each other.

import { useState } from "preact/hooks";
import { Form, Notice, Panel, TextField, toast } from "../../../ui/index.ts";
import type { Props } from "../room.ts";
import { draftOf, settingsOf } from "../settings/draft.ts";
import { PrizeFields, RaceFields, RuleFields } from "../settings/SettingsFields.tsx";

export function Settings({ room }: Props) {
  const { view } = room;
  const [saved, setSaved] = useState(() => draftOf(view));
  const [draft, setDraft] = useState(saved);
  const [most, setMost] = useState<string | null>(null);
  const fields = { draft, onChange: setDraft, view };

  async function save() {
    const before: Record<string, unknown> = settingsOf(saved);
    const changed = Object.entries(settingsOf(draft)).filter(([name, value]) => String(value) !== String(before[name]));
    await room.act({ type: "edit", ...Object.fromEntries(changed), max_members: most ? Number(most) : undefined });
    setSaved(draft);
    setMost(null);
    toast("Saved.");
  }

  return (
    <Form submit="Save the changes" onSubmit={save}>
      <Panel title="The race">
        <RaceFields {...fields} />
      </Panel>
      {view.frozen && <Notice>Prizes and policies were fixed at the first pick.</Notice>}
      <Panel title="Rules">
        <RuleFields {...fields} />
        <TextField
          label="Limit on members"
          type="number"
          min={Math.max(1, view.entrants)}
          max={10_000}
          value={most ?? String(view.max_members)}
          onChange={setMost}
        />
      </Panel>
      <Panel title="Stakes and prizes">
        <PrizeFields {...fields} />
      </Panel>
    </Form>
  );
}
