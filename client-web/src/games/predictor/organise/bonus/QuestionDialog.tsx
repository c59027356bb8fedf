// Asks a bonus question, or changes or removes one.

import { newKey } from "@parlour/client";
import type { Question } from "@parlour/client/games/predictor-latest";
import { useState } from "preact/hooks";
import { useFollowing } from "../../../../review/following.ts";
import { Overtaken } from "../../../../review/Overtaken.tsx";
import { ZonedTimeField } from "../../../../time/ZonedTimeField.tsx";
import { Button, Dialog, FieldError, Form, TextArea, TextField, toast } from "../../../../ui/index.ts";
import type { PoolProps } from "../../pool.ts";
import { changedFields, confirmAct, warningOfLock, zoneHint, zoneOf } from "../acts.ts";
import type { QuestionDraft } from "./usual.ts";

interface Props extends PoolProps {
  /** A question of the pool, or what a new one begins with. */
  question: Question | QuestionDraft;
  onClose(): void;
}

function draftOf({ text, choices, points, locks_at }: Question): QuestionDraft {
  return { text, choices: choices.join("\n"), points: String(points), locks_at };
}

function fieldsOf({ text, choices, points, locks_at }: QuestionDraft) {
  const lines = choices.split("\n").map((choice) => choice.trim());
  return { text: text.trim(), choices: [...new Set(lines.filter(Boolean))], points: Number(points), locks_at };
}

export function QuestionDialog({ pool, question, onClose }: Props) {
  const [existing, saved] = "id" in question ? [question, draftOf(question)] : [undefined, question];
  // A new question gets a random id, since a removed question's id would bring back its answers.
  const [id] = useState(() => existing?.id ?? newKey().slice(0, 8));
  const form = useFollowing(`${pool.id}:question:${existing?.id ?? `new:${saved.text}`}`, saved, pool.view.revision);
  const draft = form.value;
  const set = (change: Partial<QuestionDraft>) => form.set({ ...draft, ...change });

  function close() {
    form.reset();
    onClose();
  }

  async function save() {
    const fields = fieldsOf(draft);
    if (fields.choices.length < 2) throw new FieldError("choices", "Give at least two choices.");
    const change = existing ? changedFields(fields, fieldsOf(saved)) : fields;
    const warning = existing?.locked ? {} : warningOfLock(pool, draft.locks_at);
    const asked = { title: "Save the question?", confirm: "Save", revision: form.revision, ...warning };
    if (!(await confirmAct(pool, { type: "set_questions", questions: [{ id, ...change }] }, asked))) return;
    close();
    toast("Saved.");
  }

  async function remove() {
    const text = "Its answers and points go with it. You can restore it, with them, on this page.";
    const asked = { title: "Remove this question?", text, confirm: "Remove", danger: true, always: true };
    if (await confirmAct(pool, { type: "remove_questions", questions: [id] }, asked)) close();
  }

  const removal = existing && (
    <Button kind="danger" onClick={remove}>
      Remove
    </Button>
  );
  const without =
    existing?.locked && !existing.right
      ? "Move it into the future to reopen the question."
      : "With none, it is open until you settle it.";
  return (
    <Dialog title={existing ? "Change the question" : "Ask a question"} onClose={close}>
      <Form submit="Save the question" onSubmit={save} actions={removal}>
        {existing && <Overtaken form={form} />}
        <TextField label="Question" required maxLength={200} value={draft.text} onChange={(text) => set({ text })} />
        <TextArea
          label="Choices, one a line"
          name="choices"
          value={draft.choices}
          onChange={(choices) => set({ choices })}
        />
        <TextField
          label="Points"
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={1000}
          value={draft.points}
          onChange={(points) => set({ points })}
        />
        <ZonedTimeField
          label="Deadline"
          hint={`${zoneHint(pool)} ${without}`}
          zone={zoneOf(pool)}
          value={draft.locks_at}
          onChange={(locks_at) => set({ locks_at })}
        />
      </Form>
    </Dialog>
  );
}
