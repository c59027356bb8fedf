// Shows the server's plan for a file, asks for another after each answer, and has the one that is shown carried out.

import "./update.css";
import type { MatchUpdate, Merge, Placing } from "@parlour/client/games/predictor-latest";
import type { Matches } from "@parlour/client/wire/import-latest";
import { useMemo, useState } from "preact/hooks";
import { useLoad, useTask } from "../../../hooks/index.ts";
import { Await, Button, counted, Empty, Form, Notice, Panel, toast } from "../../../ui/index.ts";
import { confirmAct } from "../organise/acts.ts";
import { askPool, type PoolProps } from "../pool.ts";
import { MatchQuestions } from "./MatchQuestions.tsx";
import { NameQuestions } from "./NameQuestions.tsx";
import { Updates } from "./Updates.tsx";

interface Props extends PoolProps {
  file: Matches;
  /** The zone that the organiser chose, if the file's times depend on it. */
  zone?: string;
  /** The file is the feed's own, so applying it also marks what is left out as seen. */
  fromFeed?: boolean;
  names: Record<string, string>;
  onNames(names: Record<string, string>): void;
  onDone(): void;
}

export function MergeForm({ pool, file, zone, fromFeed = false, names, onNames, onDone }: Props) {
  const [placings, setPlacings] = useState<Record<string, Placing>>({});
  const [take, setTake] = useState<Record<string, boolean>>({});
  const merge = useMemo<Merge>(
    () => ({
      file: { ...file, warnings: [], guesses: [] },
      zone,
      names,
      placings,
      take,
      suggest: true,
      from_feed: fromFeed,
    }),
    [file, zone, names, placings, take, fromFeed],
  );
  // A match that locks by the clock changes the plan, and not the revision.
  const { revision, locks_at } = pool.view;
  const loaded = useLoad(
    async () => ({ merge, revision, ...(await askPool(pool, { type: "compare_file", ...merge })) }),
    [merge, revision, locks_at],
  );

  /** An answer can give a row to another match, for which its tick was not meant. */
  function dropTicks() {
    setTake(Object.fromEntries(Object.entries(take).filter(([, taken]) => !taken)));
  }

  function answerName(name: string, means: string) {
    onNames({ ...names, [name]: means });
    dropTicks();
  }

  function answerMatch(row: string, placing: Placing) {
    setPlacings({ ...placings, [row]: placing });
    dropTicks();
  }

  function tick(updates: MatchUpdate[], taken: boolean) {
    setTake({ ...take, ...Object.fromEntries(updates.map(({ key }) => [key, taken])) });
  }

  return (
    <Await loaded={loaded}>
      {({ plan, ...shown }) => {
        const changes = plan.updates.filter(({ taken }) => taken).length;
        const onlyNames = !changes && plan.names.some(({ name, doubtful }) => doubtful || Object.hasOwn(names, name));
        const words = wordsFor(changes, onlyNames, fromFeed);

        async function apply() {
          const asked = {
            title: fromFeed ? "Apply the feed's changes?" : "Apply the file?",
            confirm: "Apply",
            revision: shown.revision,
          };
          if (!(await confirmAct(pool, { type: "merge_file", ...shown.merge }, asked))) return;
          toast(words.done);
          onDone();
        }

        return (
          <>
            {plan.doubt && <Notice tone="warn">{`${plan.doubt} Nothing is changed unless you tick it.`}</Notice>}
            <NameQuestions plan={plan} answers={names} onAnswer={answerName} />
            <MatchQuestions pool={pool} file={file} plan={plan} answers={placings} onAnswer={answerMatch} />
            <Panel title="What would change">
              <Form
                submit={words.submit}
                disabled={shown.merge !== merge || !(changes || onlyNames || fromFeed)}
                onSubmit={apply}
              >
                <AwayGoals pool={pool} file={file} />
                <Updates pool={pool} updates={plan.updates} ticks={take} onTick={tick} />
                {plan.updates.length + plan.waiting === 0 && <Empty title="The pool is up to date with this file" />}
                {plan.waiting > 0 && (
                  <Notice tone="warn">{`Left out until you answer above: ${counted(plan.waiting, "match", "matches")}.`}</Notice>
                )}
                {plan.unchanged > 0 && (
                  <p class="muted">{`Unchanged: ${counted(plan.unchanged, "match", "matches")}.`}</p>
                )}
              </Form>
            </Panel>
          </>
        );
      }}
    </Await>
  );
}

/** The button that applies a plan, and what is said once it has. */
function wordsFor(changes: number, onlyNames: boolean, fromFeed: boolean): { submit: string; done: string } {
  if (onlyNames) return { submit: "Remember the names", done: "The pool will remember those names." };
  if (fromFeed && !changes) return { submit: "Leave the pool as it is", done: "The pool stays as it is." };
  return { submit: `Apply ${counted(changes, "change")}`, done: `Made ${counted(changes, "change")}.` };
}

/** A merge changes no setting, so a file that shows the other rule for level ties is pointed out. */
function AwayGoals({ pool, file: { away_goals } }: PoolProps & { file: Matches }) {
  const { busy, run } = useTask();
  if (away_goals === null || away_goals === pool.view.away_goals) return null;
  const label = away_goals ? "Count away goals" : "Stop counting away goals";
  const follow = () => confirmAct(pool, { type: "edit", away_goals }, { title: `${label}?`, confirm: label });
  return (
    <Notice
      tone="warn"
      action={
        <Button size="small" busy={busy} onClick={() => run(follow)}>
          {label}
        </Button>
      }
    >
      {`Away goals decide level ties ${away_goals ? "in this file, but not in the pool" : "in the pool, but not in this file"}.`}
    </Notice>
  );
}
