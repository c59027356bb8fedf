// A member's round: they pick its open matches here, with their default shown in place.

import "./picking.css";
import { useRef } from "preact/hooks";
import { Button, counted, Notice } from "../../../ui/index.ts";
import { own, type PoolProps, pathTo, unanswered } from "../pool.ts";
import { roundLabel } from "../tournament/rounds.ts";
import { DefaultPanel } from "./DefaultPanel.tsx";
import { LockedCard, useLockedPicks } from "./LockedCard.tsx";
import { jokersLeft, OpenCard } from "./OpenCard.tsx";
import { RoundChooser, useRound } from "./RoundChooser.tsx";
import { keyboardHint } from "./ScoreEntry.tsx";
import { usePicks } from "./saving.ts";

/** A longer round gets a button that leads to the form for a default, which is then far down the page. */
const SHORT_ROUND = 12;

export function Picking({ pool }: PoolProps) {
  const { view, you } = pool;
  const { rounds, round } = useRound(view.matches, ({ locked }) => !locked);
  const { pickOf, save, status } = usePicks(pool);
  const locked = useLockedPicks(pool, you.member).value;
  const fallback = useRef<HTMLDivElement>(null);
  const open = round?.matches.filter((match) => !match.locked) ?? [];
  const questions = unanswered(pool);

  return (
    <>
      {round && (
        <section class="picking" aria-label={roundLabel(round.name)}>
          <div class="picking-round">
            <RoundChooser rounds={rounds} round={round} />
            {open.length > SHORT_ROUND && !you.default && (
              <Button
                size="small"
                onClick={() => fallback.current?.querySelector<HTMLElement>("input, button")?.focus()}
              >
                Pick all
              </Button>
            )}
          </div>
          {open.length > 0 && (
            <p class="muted small picking-progress">
              {progress(open.filter(({ id }) => pickOf(id)).length, open.length, you.default !== null)}
              {view.jokers > 0 && `, ${counted(jokersLeft(pool, round.name), "joker")} left`}{" "}
              <b role="status">{status}</b>
            </p>
          )}
          <ul class="matches">
            {round.matches.map((match) => {
              const card = { key: match.id, pool, match };
              return match.locked ? (
                <LockedCard
                  {...card}
                  whose={locked ? "Your" : undefined}
                  pick={own(locked?.picks, match.id)}
                  joker={you.jokers?.includes(match.id)}
                />
              ) : (
                <OpenCard {...card} value={pickOf(match.id)} onChange={(score) => save(match.id, score)} />
              );
            })}
          </ul>
          {open.length > 0 && view.predict === "score" && <p class="muted small keyboard-hint">{keyboardHint(view)}</p>}
        </section>
      )}
      {questions > 0 && (
        <Notice tone="warn">
          <a href={pathTo(pool, "bonus")}>{`Answer ${counted(questions, "bonus question")}`}</a>
        </Notice>
      )}
      {!view.champion && !view.ended && (
        <div ref={fallback}>
          <DefaultPanel pool={pool} />
        </div>
      )}
    </>
  );
}

function progress(picked: number, open: number, hasDefault: boolean): string {
  if (!hasDefault || picked === open) return `${picked} of ${open} picked`;
  return `${open} of ${open} predicted, ${picked ? open - picked : "all"} by your default`;
}
