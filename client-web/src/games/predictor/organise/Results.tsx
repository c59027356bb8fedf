// Entering a round's results. Nothing is sent until the organiser saves, since a result locks its match for good.

import type { Fixture, MatchResult } from "@parlour/client/games/predictor";
import { useState } from "preact/hooks";
import { Button, counted, Empty, toast } from "../../../ui/index.ts";
import { MatchCard } from "../picks/MatchCard.tsx";
import { RoundChooser, useRound } from "../picks/RoundChooser.tsx";
import { KEYBOARD_HINT, ScoreEntry } from "../picks/ScoreEntry.tsx";
import type { PoolProps } from "../pool.ts";
import { isLeague } from "../tournament/groups.ts";
import { type Score, sameScore } from "../tournament/scores.ts";
import { MatchDialog, replayOf } from "./MatchDialog.tsx";
import { ResultDialog } from "./ResultDialog.tsx";

export function Results({ pool }: PoolProps) {
  const { view } = pool;
  const { rounds, round } = useRound(view.matches, ({ result }) => !result);
  const [typed, setTyped] = useState(new Map<string, Score | null>());
  const [detailed, setDetailed] = useState<Fixture | null>(null);
  const [replayed, setReplayed] = useState<Fixture | null>(null);
  if (!round) return <Empty title="No matches yet">Add them from a file, or one by one under “The draw”.</Empty>;

  const unsaved = view.matches.filter(({ id, result }) => typed.has(id) && !sameScore(typed.get(id), result?.score));
  const forget = (ids: string[]) => setTyped((all) => new Map([...all].filter(([id]) => !ids.includes(id))));
  const scoreOf = ({ id, result }: Fixture) => (typed.has(id) ? (typed.get(id) ?? undefined) : result?.score);
  const knockOut = !isLeague(view.matches);
  const needsWinner = ({ id, result, winner, group }: Fixture) =>
    knockOut && result && !result.status && !winner && !group && !view.matches.some((other) => other.replay_of === id);

  async function save(results: [string, MatchResult | null][]) {
    await pool.act({ type: "set_results", results: Object.fromEntries(results) });
    forget(results.map(([id]) => id));
    toast(`Saved ${counted(results.length, "result")}.`);
  }

  function saveTyped() {
    return save(unsaved.map(({ id }) => [id, typed.get(id) ? { score: typed.get(id) ?? undefined } : null]));
  }

  return (
    <section class="stack" aria-label="Results">
      <RoundChooser rounds={rounds} round={round} />
      <p class="muted small keyboard-hint">{KEYBOARD_HINT}</p>
      <ul class="matches">
        {round.matches.map((match) => {
          const type = (score: Score | null) => setTyped((all) => new Map(all).set(match.id, score));
          const entry = <ScoreEntry view={view} match={match} value={scoreOf(match)} onChange={type} />;
          return (
            <MatchCard key={match.id} pool={pool} match={match} entry={entry}>
              <div class="match-foot">
                {unsaved.includes(match) ? (
                  <span class="badge tone-warn">Not saved</span>
                ) : needsWinner(match) ? (
                  <Button size="small" onClick={() => setReplayed(match)}>
                    Add a replay
                  </Button>
                ) : (
                  <span>{match.result ? "Saved" : "No result yet"}</span>
                )}
                <Button kind="quiet" size="small" onClick={() => setDetailed(match)}>
                  {view.sport === "tennis" ? "Retirement or more…" : "Shoot-out or more…"}
                </Button>
              </div>
            </MatchCard>
          );
        })}
      </ul>
      {unsaved.length > 0 && (
        <div class="save-bar felt row">
          <Button kind="primary" onClick={saveTyped}>{`Save ${counted(unsaved.length, "result")}`}</Button>
          <Button kind="quiet" onClick={() => setTyped(new Map())}>
            Discard
          </Button>
        </div>
      )}
      {detailed && (
        <ResultDialog
          view={view}
          match={detailed}
          score={scoreOf(detailed)}
          onSave={(result) => save([[detailed.id, result]])}
          onClose={() => setDetailed(null)}
        />
      )}
      {replayed && <MatchDialog pool={pool} start={replayOf(replayed)} onClose={() => setReplayed(null)} />}
    </section>
  );
}
