// Runs a pool again with the same settings and people: for a new season, or beside itself at another stake.

import { nextTitle, runAgain } from "../../../again/run-again.ts";
import { useDraft } from "../../../hooks/draft.ts";
import { potDraftOf, potOf } from "../../../pot/draft.ts";
import { PotFields } from "../../../pot/PotFields.tsx";
import { Choice, Form, Panel, toast } from "../../../ui/index.ts";
import { loadFeed } from "../feed/source.ts";
import { zoneOf } from "../organise/acts.ts";
import { requireTitle, TitleField } from "../organise/TitleField.tsx";
import type { PoolProps } from "../pool.ts";
import { FixturesFields } from "./FixturesFields.tsx";
import { blankFixtures, matchesOf, startFeed } from "./fixtures.ts";
import { seemsUnfinished } from "./opening.ts";

const KINDS = [
  { value: "season", label: "A new season", hint: "With new fixtures, and no bonus questions yet." },
  { value: "tier", label: "Another stake", hint: "With the same fixtures, questions and feed." },
] as const;

type Kind = (typeof KINDS)[number]["value"];

export function Again({ pool }: PoolProps) {
  const { view } = pool;
  const [draft, setDraft, clear] = useDraft(`${pool.id}:again`, () => ({
    kind: "season" as Kind,
    title: nextTitle(view.title),
    fixtures: blankFixtures(zoneOf(pool)),
    pot: potDraftOf(view),
  }));
  const { kind, title, fixtures, pot } = draft;
  const set = (change: Partial<typeof draft>) => setDraft((last) => ({ ...last, ...change }));
  const titleFor = (kind: Kind) => (kind === "season" ? nextTitle(view.title) : `${view.title}: second pot`);

  const isEmpty = kind === "season" && !fixtures.fed && fixtures.file.length === 0;

  function newSeason() {
    const matches = matchesOf(fixtures);
    const weights = Object.entries(view.scoring.weights).filter(([name]) =>
      matches.some(({ round }) => round === name),
    );
    const scoring = { ...view.scoring, weights: Object.fromEntries(weights) };
    return {
      matches,
      scoring,
      questions: [],
      zone: fixtures.zone,
      more_to_come: matches.length > 0 ? seemsUnfinished(matches) : null,
    };
  }

  async function open() {
    requireTitle(title);
    const config = { title, ...potOf(pot), ...(kind === "season" && newSeason()) };
    const id = await runAgain(pool, { config, feed: kind === "tier" && (await loadFeed(pool)) !== null });
    if (kind === "season") await startFeed({ id, client: pool.client }, fixtures);
    clear();
    toast("The new pool is open, and is on everyone's home page.");
  }

  return (
    <Form submit={isEmpty ? "Open the new pool with no matches yet" : "Open the new pool"} onSubmit={open}>
      <Panel title="Run it again">
        <p class="muted">
          The new pool has these settings, people and channels, and no picks. This one stays as it is.
        </p>
        <Choice<Kind>
          label="What for"
          options={KINDS}
          value={kind}
          onChange={(next) => set({ kind: next, title: title === titleFor(kind) ? titleFor(next) : title })}
        />
        <TitleField value={title} onChange={(title) => set({ title })} />
        <details class="fold" open={kind === "tier"}>
          <summary>Stake and prizes</summary>
          <div class="stack">
            <PotFields draft={pot} onChange={(change) => set({ pot: { ...pot, ...change } })} each="member" />
          </div>
        </details>
      </Panel>
      {kind === "season" && (
        <FixturesFields
          value={fixtures}
          onChange={(change) => setDraft((last) => ({ ...last, fixtures: change(last.fixtures) }))}
        />
      )}
    </Form>
  );
}
