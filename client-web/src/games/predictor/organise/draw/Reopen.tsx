// Opens locked matches for picks again. One whose start has passed needs a new start first.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { useState } from "preact/hooks";
import { ZonedTimeField } from "../../../../time/ZonedTimeField.tsx";
import { Button, Dialog, FieldError, Form, toast } from "../../../../ui/index.ts";
import type { Pool, PoolProps } from "../../pool.ts";
import { confirmAct, nameMatches, zoneHint, zoneOf } from "../acts.ts";

export function canReopen({ locked, result }: Fixture): boolean {
  return locked && !result;
}

/** `moved` says that their new time has just been saved, and stays whatever the answer. */
export async function reopen(pool: Pool, matches: Fixture[], { moved = false } = {}): Promise<void> {
  const title = `Reopen ${nameMatches(pool, matches)}?`;
  const text = `${moved ? "The new time is saved, but picks are still closed. " : ""}Reopened picks stay, are hidden again and can change. Members may have seen each other's.`;
  const action = { type: "reopen" as const, matches: matches.map(({ id }) => id) };
  // No revision is sent: reopening overwrites nothing, and this page's revision may be from before the new time.
  const question = { title, text, confirm: "Reopen", always: true, revision: undefined };
  if (await confirmAct(pool, action, question)) toast("Picks are open again.");
}

type Props = PoolProps & { matches: Fixture[] };

export function ReopenButton({ label, ...props }: Props & { label: string }) {
  const { pool, matches } = props;
  const [moving, setMoving] = useState(false);
  const started = () => matches.filter(({ starts_at }) => starts_at !== null && starts_at <= pool.client.now());
  return (
    <>
      <Button size="small" onClick={() => (started().length ? setMoving(true) : reopen(pool, matches))}>
        {label}
      </Button>
      {moving && <NewStart {...props} started={started()} onClose={() => setMoving(false)} />}
    </>
  );
}

function NewStart({ pool, matches, started, onClose }: Props & { started: Fixture[]; onClose(): void }) {
  const [starts_at, setStart] = useState<number | null>(null);
  const [revision] = useState(pool.view.revision);
  const [name] = useState(nameMatches(pool, started));

  async function save() {
    if (starts_at !== null && starts_at <= pool.client.now()) {
      throw new FieldError("start", "That time has passed. Choose one in the future.");
    }
    const changes = started.map(({ id }) => ({ id, starts_at }));
    const question = { title: "Move the start?", confirm: "Move", revision };
    if (!(await confirmAct(pool, { type: "set_matches", matches: changes }, question))) return;
    await reopen(pool, matches, { moved: true });
    onClose();
  }

  return (
    <Dialog title={`Postpone ${name}`} onClose={onClose}>
      <Form submit="Set the time" onSubmit={save}>
        <p>The start has passed, so picks can reopen only with a new one. Leave it empty if it is not known yet.</p>
        <ZonedTimeField
          label="New start"
          name="start"
          hint={zoneHint(pool)}
          zone={zoneOf(pool)}
          value={starts_at}
          onChange={setStart}
        />
      </Form>
    </Dialog>
  );
}
