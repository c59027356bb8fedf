// The questions that were removed, as the history tells of them. Each can be restored with its answers.

import { useHistory } from "../../../../hooks/history.ts";
import { Button, Panel, toast } from "../../../../ui/index.ts";
import { wordings } from "../../history/questions.ts";
import type { PoolProps } from "../../pool.ts";
import { confirmAct } from "../acts.ts";

/** As many as the server keeps. */
const KEPT = 50;

export function RemovedQuestions({ pool }: PoolProps) {
  const events = useHistory(pool, { all: true }).value?.entries.map(({ event }) => event) ?? [];
  const texts = wordings(events);
  const gone = new Set(events.flatMap((event) => (event.type === "questions_removed" ? event.questions : [])));
  const removed = [...gone].filter((id) => !pool.view.questions.some((asked) => asked.id === id)).slice(-KEPT);
  if (removed.length === 0) return null;

  async function restore(id: string) {
    const isAskedAnew = pool.view.questions.some(({ text }) => text === texts.get(id));
    const text = isAskedAnew && "You have asked it again since, so the pool will have it twice.";
    const asked = { title: "Restore the question?", text, confirm: "Restore", always: isAskedAnew };
    if (await confirmAct(pool, { type: "set_questions", questions: [{ id }] }, asked)) toast("It is back.");
  }

  return (
    <Panel title="Removed questions">
      <ul class="removed-list stack">
        {removed.map((id) => (
          <li key={id} class="row spread">
            {texts.get(id) ?? `Question ${id}`}
            <Button size="small" aria-label={`Restore: ${texts.get(id) ?? id}`} onClick={() => restore(id)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
