// The matches of one round. A member picks the open ones here, with their default shown in place.

import type { Scoring, View } from "@parlour/client/games/predictor";
import { Button, Empty } from "../../../ui/index.ts";
import { own, type PoolProps } from "../pool.ts";
import { roundLabel } from "../tournament/rounds.ts";
import { formatScore, standIn } from "../tournament/scores.ts";
import { DefaultPanel } from "./DefaultPanel.tsx";
import { LockedCard, useLockedPicks } from "./LockedCard.tsx";
import { MatchCard } from "./MatchCard.tsx";
import { RoundChooser, useRound } from "./RoundChooser.tsx";
import { KEYBOARD_HINT, ScoreEntry } from "./ScoreEntry.tsx";
import { usePicks } from "./saving.ts";

export function Picks({ pool }: PoolProps) {
  const { view, you } = pool;
  const playing = you.member !== null;
  const { rounds, round } = useRound(view.matches, (match) => (playing ? !match.locked : !match.result));
  const { pickOf, save, status } = usePicks(pool);
  const locked = useLockedPicks(pool, you.member).value;
  const open = round?.matches.filter((match) => !match.locked) ?? [];

  return (
    <>
      {playing && !view.champion && <DefaultPanel pool={pool} />}
      {round ? (
        <section class="stack" aria-label={roundLabel(round.name)}>
          <div class="row spread">
            <RoundChooser rounds={rounds} round={round} />
            {playing && open.length > 0 && (
              <p class="muted small">
                {`${open.filter(({ id }) => pickOf(id)).length} of ${open.length} picked `}
                <b role="status">{status}</b>
              </p>
            )}
          </div>
          {playing && open.length > 0 && <p class="muted small keyboard-hint">{KEYBOARD_HINT}</p>}
          <ul class="matches">
            {round.matches.map((match) => {
              const card = { key: match.id, pool, match };
              if (!playing || match.locked) {
                return <LockedCard {...card} whose={locked ? "Your" : undefined} pick={own(locked?.picks, match.id)} />;
              }
              const [value, fallback] = [pickOf(match.id), standIn(you.default, match)];
              const onChange = save.bind(null, match.id);
              const entry = (
                <ScoreEntry view={view} match={match} value={value} standIn={fallback} onChange={onChange} />
              );
              const without = you.default
                ? `Your default${fallback ? `: ${formatScore(fallback)}` : ""}`
                : "No pick yet";
              return (
                <MatchCard {...card} entry={entry}>
                  <div class="match-foot">
                    <span>{value ? `Your pick: ${formatScore(value)}` : without}</span>
                    {value && (
                      <Button kind="quiet" size="small" onClick={() => onChange(null)}>
                        Clear
                      </Button>
                    )}
                  </div>
                </MatchCard>
              );
            })}
          </ul>
        </section>
      ) : (
        <Empty title="No matches yet">The organiser adds each round when it is drawn.</Empty>
      )}
      <HowToScore scoring={view.scoring} sport={view.sport} />
    </>
  );
}

function HowToScore({ scoring, sport }: { scoring: Scoring; sport: View["sport"] }) {
  const judged = scoring.counts === "regular" ? "after 90 minutes" : "at the end of play, with any extra time";
  const weights = Object.entries(scoring.weights).map(([round, weight]) => `${roundLabel(round)} counts ×${weight}.`);
  return (
    <details>
      <summary>How points are earned</summary>
      <p>
        The exact score earns {scoring.exact}; the right winner by the right margin {scoring.margin}; the right winner
        {sport === "football" && ", or a draw for a draw,"} {scoring.outcome}. You get the best that applies.{" "}
        {sport === "football"
          ? `The score ${judged} is judged, never a shoot-out.`
          : `A retirement earns ${scoring.outcome} for the right winner, and a walkover nothing.`}{" "}
        {weights.join(" ")} Picks are secret until their match locks.
      </p>
    </details>
  );
}
