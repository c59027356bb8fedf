// One match as a card: when it is, its two sides, and below them whatever the page has to add.

import type { Fixture, Split } from "@parlour/client/games/predictor-latest";
import type { ComponentChildren } from "preact";
import { type Pool, pathTo } from "../pool.ts";
import { groupLabel, matchLabel, roundLabel, sideLabel } from "../tournament/rounds.ts";
import { whenOf } from "../tournament/schedule.ts";
import { ahead, ENDS, formatScore, remark } from "../tournament/scores.ts";
import { SideName } from "./SideName.tsx";
import "./match.css";

interface Props {
  pool: Pool;
  match: Fixture;
  /** For a list that is not all one round. */
  withRound?: boolean;
  /** Takes the place of the two sides and their score. */
  entry?: ComponentChildren;
  flagless?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function MatchCard({ pool, match, withRound, entry, flagless, class: extra = "", children }: Props) {
  const { round, group, result, locked } = match;
  const about = [
    withRound && roundLabel(round),
    group && groupLabel(group),
    legOf(match, pool.view.matches),
    whenOf(match),
  ].filter(Boolean);
  return (
    <li class={`match ${extra}`} aria-label={matchLabel(match, pool.view.matches)}>
      <div class="match-head">
        <span>{about.join(" · ") || `Match ${match.id}`}</span>
        {locked && !result && <span class="badge tone-warn">Closed</span>}
        {result && remark(result) && <span>{remark(result)}</span>}
      </div>
      {entry ?? <Sides pool={pool} match={match} flagless={flagless} />}
      <Aggregate match={match} />
      {children}
    </li>
  );
}

function legOf({ id, replay_of, second_leg_of }: Fixture, all: Fixture[]): string | false {
  if (replay_of) return "Replay";
  return second_leg_of ? "Second leg" : all.some((other) => other.second_leg_of === id) && "First leg";
}

function Aggregate({ match: { aggregate, through, result, ...sides } }: { match: Fixture }) {
  if (!aggregate && !through) return null;
  const onAwayGoals = aggregate && !ahead(aggregate) && !result?.shootout && !result?.winner;
  return (
    <p class="small match-aggregate">
      {aggregate && `${formatScore(aggregate)} ${result ? "on aggregate" : "from the first leg"}. `}
      {through && (
        <b>{`${sides[through] ?? `The ${through} side`} went through${onAwayGoals ? " on away goals" : ""}.`}</b>
      )}
    </p>
  );
}

function Sides({ pool, match, flagless }: Pick<Props, "pool" | "match" | "flagless">) {
  return ENDS.map((end, index) => {
    const name = match[end];
    return (
      <div key={end} class={`side ${match.winner === end ? "side-won" : ""}`}>
        {name ? (
          <a href={pathTo(pool, "path", { of: name })}>
            <SideName view={pool.view} match={match} end={end} flagless={flagless} />
          </a>
        ) : (
          <span class="muted">{sideLabel(match, end, pool.view.matches)}</span>
        )}
        <b>
          {match.result?.score?.[index]}
          {match.winner === end && <span class="sr-only"> won</span>}
        </b>
      </div>
    );
  });
}

/** How the pool divided over a locked match. */
export function SplitBar({ match, split }: { match: Fixture; split: Split }) {
  const label = `Picks: ${split.home} for ${match.home ?? "home"}, ${split.draw} for a draw, ${split.away} for ${match.away ?? "away"}`;
  const parts = (["home", "draw", "away"] as const).filter((part) => split[part] > 0);
  const total = split.home + split.draw + split.away;
  return total === 0 ? null : (
    <div class="split" role="img" aria-label={label} title={label}>
      {parts.map((part) => (
        <span key={part} class={`split-${part}`} style={{ flexGrow: split[part] }}>
          {`${Math.round((100 * split[part]) / total)}% ${part === "draw" ? part : (match[part] ?? part)}`}
        </span>
      ))}
    </div>
  );
}
