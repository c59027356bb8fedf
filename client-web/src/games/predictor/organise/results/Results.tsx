// Entering a round's results. Nothing is sent until the organiser saves, since a result locks its match.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { useState } from "preact/hooks";
import { Button, counted, Empty, Notice } from "../../../../ui/index.ts";
import { MatchCard } from "../../picks/MatchCard.tsx";
import { RoundChooser, useRound } from "../../picks/RoundChooser.tsx";
import { keyboardHint, ScoreEntry } from "../../picks/ScoreEntry.tsx";
import type { PoolProps } from "../../pool.ts";
import { isLeague, matchLabel } from "../../tournament/rounds.ts";
import { formatResult } from "../../tournament/scores.ts";
import { tiesOf } from "../../tournament/ties.ts";
import { replayOf } from "../draw/details.ts";
import { MatchDialog } from "../draw/MatchDialog.tsx";
import { canReopen, ReopenButton } from "../draw/Reopen.tsx";
import type { Pending } from "./pending.ts";
import { ResultDialog } from "./ResultDialog.tsx";
import { saveResults } from "./saving.ts";
import { useTypedResults } from "./typed.ts";

/** The button that opens the form for a whole result. */
const IN_FULL = { football: "Shoot-out or more…", points: "More…", tennis: "Retirement or more…" };

export function Results({ pool }: PoolProps) {
  const { view } = pool;
  const { rounds, round } = useRound(view.matches, ({ result }) => !result);
  const { unsaved, type, forget, discard } = useTypedResults(pool);
  const [dialog, setDialog] = useState<{ kind: "result" | "replay"; id: string }>();
  if (!round)
    return <Empty title="No matches yet">Add them from a feed or a file, or one by one under “The draw”.</Empty>;

  const opened = view.matches.find(({ id }) => id === dialog?.id);
  const close = () => setDialog(undefined);
  const pending = [...unsaved.values()];
  const ready = pending.filter(({ overtaken }) => !overtaken);
  const elsewhere = ready.filter(({ match }) => match.round !== round.name).length;
  const level = levelTies(view.matches);

  async function save() {
    if (await saveResults(pool, ready)) forget(ready.map(({ match }) => match.id));
  }

  return (
    <section class="stack" aria-label="Results">
      <RoundChooser rounds={rounds} round={round} />
      <p class="muted small keyboard-hint">{keyboardHint(view)}</p>
      <ul class="matches">
        {round.matches.map((match) => {
          const { id } = match;
          const typed = unsaved.get(id);
          const score = (typed ?? match).result?.score;
          const entry = <ScoreEntry view={view} match={match} value={score} onChange={(to) => type(match, to)} />;
          // While a correction waits, the card tells of the shoot-out that it would save, and of no old aggregate.
          const shown = typed ? { ...match, result: typed.result, aggregate: undefined, through: undefined } : match;
          return (
            <MatchCard key={id} pool={pool} match={shown} entry={entry}>
              <div class="match-foot">
                {typed ? (
                  <span class="badge tone-warn">Not saved</span>
                ) : level.has(match) ? (
                  <Button size="small" onClick={() => setDialog({ kind: "replay", id })}>
                    Add a replay
                  </Button>
                ) : (
                  <span>{match.result ? "Saved" : "No result yet"}</span>
                )}
                {!typed && canReopen(match) && <ReopenButton pool={pool} matches={[match]} label="Reopen…" />}
                {!typed && match.result && (
                  <Button kind="quiet" size="small" onClick={() => saveResults(pool, [{ match, result: null }])}>
                    Take back
                  </Button>
                )}
                <Button kind="quiet" size="small" onClick={() => setDialog({ kind: "result", id })}>
                  {IN_FULL[view.sport]}
                </Button>
              </div>
              {typed?.overtaken && (
                <Conflict
                  pool={pool}
                  typed={typed}
                  onKeep={() => type(match, score ?? null)}
                  onDrop={() => forget([id])}
                />
              )}
            </MatchCard>
          );
        })}
      </ul>
      {pending.length > 0 && (
        <div class="save-bar felt row">
          {ready.length > 0 && (
            <Button kind="primary" onClick={save}>{`Save ${counted(ready.length, "result")}`}</Button>
          )}
          <Button kind="quiet" onClick={discard}>
            Discard
          </Button>
          {elsewhere > 0 && <p class="small">{`${elsewhere} in another round`}</p>}
          {ready.length < pending.length && (
            <p class="small" role="status">{`${pending.length - ready.length} changed elsewhere, and held back`}</p>
          )}
        </div>
      )}
      {opened && dialog?.kind === "result" && (
        <ResultDialog
          pool={pool}
          match={opened}
          start={(ready.find(({ match }) => match === opened) ?? opened).result}
          onSaved={() => forget([opened.id])}
          onClose={close}
        />
      )}
      {opened && dialog?.kind === "replay" && <MatchDialog pool={pool} match={replayOf(opened)} onClose={close} />}
    </section>
  );
}

/** The last match of each knock-out tie that has been played out with no winner. */
function levelTies(matches: Fixture[]): Set<Fixture> {
  const undecided = isLeague(matches) ? [] : tiesOf(matches).filter(({ first, winner }) => !first.group && !winner);
  const played = undecided.filter(({ legs }) => legs.every(({ result }) => result && !result.status));
  return new Set(played.flatMap(({ legs }) => legs.slice(-1).filter((leg) => leg.second_leg_of || !leg.winner)));
}

function Conflict({ pool, typed, onKeep, onDrop }: PoolProps & { typed: Pending; onKeep(): void; onDrop(): void }) {
  const { match } = typed;
  const now = `${matchLabel(match, pool.view.matches)}, ${match.result ? formatResult(match.result) : "with no result"}`;
  return (
    <Notice tone="warn">
      <p class="small">{`This was changed elsewhere after you typed. It is now ${now}.`}</p>
      <div class="row">
        <Button size="small" onClick={onDrop}>
          Take what is saved
        </Button>
        <Button size="small" onClick={onKeep}>
          Keep mine
        </Button>
      </div>
    </Notice>
  );
}
