// Keeps a pool current from a newer file: it asks about names that differ, shows the change, and only then makes it.

import type { Match } from "@parlour/client/games/predictor";
import type { Matches } from "@parlour/client/wire/import";
import { useMemo, useState } from "preact/hooks";
import { client } from "../../../session/client.ts";
import { localZone } from "../../../time/zoned.ts";
import { Checkbox, counted, Empty, Form, formatTime, Notice, Panel, Select, Table, toast } from "../../../ui/index.ts";
import type { PoolProps } from "../pool.ts";
import { roundLabel } from "../tournament/rounds.ts";
import { formatResult } from "../tournament/scores.ts";
import { MatchImport } from "./MatchImport.tsx";
import { type Aliases, compareNames, type Names } from "./names.ts";
import { planUpdate, type Step } from "./plan.ts";
import { asMatch, named } from "./sides.ts";

export function UpdatePage({ pool }: PoolProps) {
  const [zone, setZone] = useState(localZone);
  const [file, setFile] = useState<Matches | null>(null);
  const [applied, setApplied] = useState(0);

  function done() {
    setFile(null);
    setApplied(applied + 1);
  }

  return (
    <>
      <Panel title="Drop in the latest file">
        <p class="muted">Results, a newly drawn round or new times. You will see what it changes before it does.</p>
        <MatchImport
          key={applied}
          label="Fixtures or results"
          placeholder={"Home, Away, Score\nOak Rovers, Ash Town, 2-1"}
          zone={zone}
          onZone={setZone}
          onRead={setFile}
        />
      </Panel>
      {file && <Review key={JSON.stringify(file.matches)} pool={pool} file={file.matches} onDone={done} />}
    </>
  );
}

function Review({ pool, file, onDone }: PoolProps & { file: Match[]; onDone(): void }) {
  const { matches } = pool.view;
  const names = useMemo(() => compareNames(named(file), named(matches.map(asMatch))), [file]);
  const [answers, setAnswers] = useState(names.suggested);
  const plan = useMemo(() => planUpdate(matches, file, new Map([...names.certain, ...answers])), [matches, answers]);
  // While the pool has places to fill, a match that fits none is more likely a misspelling than news.
  const [adding, setAdding] = useState(matches.every(({ home, away }) => home && away));
  const steps = adding ? [...plan.steps, ...plan.additions] : plan.steps;
  const twice = [...answers.values()].find((name, index, all) => all.indexOf(name) !== index);

  async function apply() {
    await pool.act({ type: "set_matches", matches: steps.map(({ change }) => change) });
    toast(`Updated ${counted(steps.length, "match", "matches")}.`);
    onDone();
  }

  return (
    <>
      {names.doubtful.length > 0 && <NameQuestions names={names} answers={answers} onChange={setAnswers} />}
      <Panel title="What would change" class="preview">
        <Form submit={`Apply ${counted(steps.length, "change")}`} disabled={!steps.length || !!twice} onSubmit={apply}>
          {plan.steps.length > 0 && <Steps label="Changes" steps={plan.steps} />}
          {plan.steps.length + plan.additions.length === 0 && <Empty title="The pool is up to date with this file" />}
          {plan.unchanged > 0 && <p class="muted">{`Unchanged: ${counted(plan.unchanged, "match", "matches")}.`}</p>}
          {plan.additions.length > 0 && (
            <>
              <Checkbox
                label={`Add ${counted(plan.additions.length, "match", "matches")} that the pool does not have`}
                value={adding}
                onChange={setAdding}
              />
              <Steps label="New matches" steps={plan.additions} />
            </>
          )}
          {twice && <Notice tone="bad">{`Two names in the file cannot both be ${twice}.`}</Notice>}
        </Form>
      </Panel>
    </>
  );
}

function NameQuestions({ names, answers, onChange }: { names: Names; answers: Aliases; onChange(to: Aliases): void }) {
  const options = [
    { value: "", label: "New to this pool" },
    ...names.spare.map((name) => ({ value: name, label: name })),
  ];
  const answer = (theirs: string, ours: string) =>
    onChange(new Map([...new Map(answers).set(theirs, ours)].filter(([, name]) => name)));
  return (
    <Panel title="Who are these?">
      <p class="muted">The file has names that the pool does not. Check which of the pool's each one is.</p>
      <div class="columns aliases">
        {names.doubtful.map((name) => (
          <Select
            key={name}
            label={name}
            options={options}
            value={answers.get(name) ?? ""}
            onChange={(ours) => answer(name, ours)}
          />
        ))}
      </div>
    </Panel>
  );
}

function Steps({ label, steps }: { label: string; steps: Step[] }) {
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th>Match</th>
          <th>Change</th>
        </tr>
      </thead>
      <tbody>
        {steps.map((step) => (
          <tr key={step.change.id}>
            <th scope="row">
              {`${step.home ?? "To be drawn"} v ${step.away ?? "To be drawn"}`}
              <small class="muted">{roundLabel(step.match.round)}</small>
            </th>
            <td>
              {step.before?.result && step.change.result && <span class="badge tone-warn">Correction</span>}{" "}
              {describe(step)}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function describe({ change, before }: Step): string {
  const { home, away, result, starts_at, date, replay_of, final } = change;
  const time = typeof starts_at === "number" && !result && starts_at;
  return [
    before ? (home || away) && "Sides drawn" : replay_of ? "New replay" : "New match",
    result && `${formatResult(result)}${before?.result ? `, not ${formatResult(before.result)}` : ""}`,
    time && `${formatTime(time)}${time <= client.now() ? ", so it locks at once" : ""}`,
    date && !result && `On ${date}`,
    final && "Decides the champion",
  ]
    .filter(Boolean)
    .join(" · ");
}
