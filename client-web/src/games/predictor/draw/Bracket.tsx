// The knock-out as a tree that fills as results come. Starting from a later round draws it small enough for a phone.

import "./bracket.css";
import type { End, Fixture } from "@parlour/client/games/predictor-latest";
import { useMemo, useState } from "preact/hooks";
import { Empty, Select } from "../../../ui/index.ts";
import { LockedCard } from "../picks/LockedCard.tsx";
import { SideName } from "../picks/SideName.tsx";
import { type PoolProps, pathTo } from "../pool.ts";
import { knockOutOf, layOut, type Placed } from "../tournament/layout.ts";
import { roundLabel, roundsOf, sideLabel } from "../tournament/rounds.ts";
import { ENDS } from "../tournament/scores.ts";

/** The quarter-finals on are always worth showing together. */
const LAST_ROUNDS = 3;

export function Bracket({ pool }: PoolProps) {
  const { matches } = pool.view;
  const { ties, playOffs } = useMemo(() => knockOutOf(matches), [matches]);
  const rounds = roundsOf(ties);
  const [skipped, skip] = useState(() => {
    const current = rounds.findIndex((round) => round.matches.some(({ winner }) => !winner));
    const latest = rounds.length - LAST_ROUNDS;
    return Math.max(0, current < 0 ? latest - 1 : Math.min(current, latest));
  });
  const { columns, rows } = useMemo(() => layOut(ties, skipped), [ties, skipped]);
  if (ties.length === 0) return <Empty title="There are no knock-out matches yet" />;

  return (
    <>
      {rounds.length > 1 && (
        <div class="bracket-start">
          <Select
            label="Show from"
            options={rounds.map(({ name }, index) => ({ value: String(index), label: roundLabel(name) }))}
            value={String(skipped)}
            onChange={(index) => skip(Number(index))}
          />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section key={skipped} class="bracket" aria-label="The bracket" tabIndex={0} style={{ "--rows": rows }}>
        {columns.map(({ name, matches }) => (
          <div key={name} class="bracket-round">
            <h2>{roundLabel(name)}</h2>
            <ol>
              {matches.map((tie) => (
                <TieBox key={tie.first.id} pool={pool} tie={tie} />
              ))}
            </ol>
          </div>
        ))}
      </section>
      {playOffs.length > 0 && (
        <section class="stack">
          <h2>Play-offs</h2>
          <ul class="matches">
            {playOffs.flatMap(({ legs }) =>
              legs.map((leg) => <LockedCard key={leg.id} pool={pool} match={leg} withRound />),
            )}
          </ul>
        </section>
      )}
    </>
  );
}

function TieBox({ pool, tie }: PoolProps & { tie: Placed }) {
  const { first, next, row, column, winner } = tie;
  const drop = next ? next.row - row : 0;
  return (
    <li class="tie" style={{ "--row": row }}>
      {ENDS.map((end) => {
        const name = first[end];
        const state = !winner || !name ? "" : winner === name ? "tie-won" : "tie-lost";
        return (
          <div key={end} class={`tie-side ${state}`}>
            {name ? (
              <a key={name} href={pathTo(pool, "path", { of: name })} title={name}>
                <SideName view={pool.view} match={first} end={end} />
              </a>
            ) : (
              <span class="muted">
                {first[`${end}_from`]
                  ? (first[`${end}_label`] ?? "To be decided")
                  : sideLabel(first, end, pool.view.matches)}
              </span>
            )}
            <span class="tie-scores">
              {scoresOf(tie, end)}
              {state === "tie-won" && <span class="sr-only"> won</span>}
            </span>
          </div>
        );
      })}
      {next && (
        <i
          class={`tie-line ${drop < 0 ? "tie-line-up" : ""} ${winner ? "tie-line-taken" : ""}`}
          style={{ "--drop": Math.abs(drop), "--columns": next.column - column - 1 }}
        />
      )}
    </li>
  );
}

/** One figure for each leg, then any aggregate, and any shoot-out in brackets. */
function scoresOf({ first, legs }: Placed, end: End): string {
  const endIn = (leg: Fixture) => (leg === first ? end : leg.home === first[end] ? "home" : "away");
  const figures = legs.map((leg) => {
    const { result, winner, aggregate } = leg;
    const index = ENDS.indexOf(endIn(leg));
    const won = winner === endIn(leg);
    if (result?.status === "walkover") return won ? "w/o" : "";
    if (result?.status === "void") return "–";
    const retired = result?.status === "retired" && !won ? "ret. " : "";
    const total = result && aggregate ? ` = ${aggregate[index]}` : "";
    return `${retired}${result?.score?.[index] ?? ""}${total}${result?.shootout ? ` (${result.shootout[index]})` : ""}`;
  });
  return figures.filter(Boolean).join(" · ");
}
