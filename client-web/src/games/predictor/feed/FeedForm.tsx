// Gives a pool a results feed, or another in place of the one it has.

import type { Action } from "@parlour/client/games/predictor-latest";
import type { Matches } from "@parlour/client/wire/import-latest";
import { useState } from "preact/hooks";
import { useDraft } from "../../../hooks/draft.ts";
import { useFailures } from "../../../membership/Unfinished.tsx";
import { agreesTo } from "../../../review/confirm.tsx";
import { Button, FieldError, Form, Panel, Select, toast } from "../../../ui/index.ts";
import { Preview } from "../create/Preview.tsx";
import { fileZoneOf } from "../organise/acts.ts";
import { formatPoints, type PoolProps } from "../pool.ts";
import { SourceFields } from "./SourceFields.tsx";
import { feedDraft, feedOf, isGiven, NO_SOURCE, saveFeed, useCompetitions } from "./source.ts";

export function FeedForm({ pool, onSaved, onCancel }: PoolProps & { onSaved(): void; onCancel?(): void }) {
  const [source, setSource, clear] = useDraft(feedDraft(pool.id), NO_SOURCE);
  const [zone, setZone] = useState(() => fileZoneOf(pool));
  const [read, setRead] = useState<Matches | null>(null);
  const competitions = useCompetitions();
  const { dismiss } = useFailures(pool.id);

  async function save() {
    if (!isGiven(source)) throw new FieldError("url", "Choose a competition, or give a URL.");
    const feed = feedOf(source, zone);
    // Saving merges at once, so what that would do to the members is shown first. A source that is down can still be saved.
    const file = read ?? (await pool.client.http<Matches>("api/import/feed", { json: feed }).catch(() => null));
    const merge: Action | null = file && {
      type: "merge_file",
      file: { ...file, warnings: [], guesses: [] },
      from_feed: true,
    };
    const question = { amount: formatPoints, title: "Follow this feed?", confirm: "Follow it" };
    if (merge && !(await agreesTo(pool, merge, question))) return;
    const { last } = await saveFeed(pool, feed);
    if (last?.ok) toast("Results will now arrive by themselves.");
    clear();
    dismiss("feed");
    onSaved();
  }

  const cancel = onCancel && (
    <Button kind="quiet" onClick={onCancel}>
      Cancel
    </Button>
  );
  return (
    <Panel title="Let the results arrive by themselves" class="preview">
      <Form submit="Follow this feed" onSubmit={save} actions={cancel}>
        <p class="muted">Results, new times and draws are fetched for you. Whatever is doubtful waits for you here.</p>
        <Select
          label="Competition"
          options={[
            { value: "", label: "A file on the web, by its URL" },
            ...competitions.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={source.competition}
          onChange={(competition) => {
            setRead(null);
            setSource({ ...NO_SOURCE, competition });
          }}
        />
        <SourceFields
          key={source.competition}
          value={source}
          onChange={setSource}
          zone={zone}
          onZone={setZone}
          onRead={setRead}
        />
        {read && <Preview matches={read.matches} />}
      </Form>
    </Panel>
  );
}
