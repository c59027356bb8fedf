// The table's columns besides rank, name and points. Each is there only where it tells something.

import type { Fixture, GridPick, Table, TableRow, View } from "@parlour/client/games/predictor-latest";
import type { ComponentChildren } from "preact";
import { moneyOf } from "../../../pot/money.ts";
import { counted } from "../../../ui/index.ts";
import { signed } from "../../../ui/signed.ts";
import { sideLabel } from "../tournament/rounds.ts";
import { inOrderOfPlay } from "../tournament/schedule.ts";
import { ENDS, formatPick, formatScore } from "../tournament/scores.ts";

type Figure = "round_wins" | "exact" | "bonus" | "adjusted" | "prize";

interface Column {
  key: string;
  heading: ComponentChildren;
  class?: string;
  cell(row: TableRow): ComponentChildren;
}

export function seasonColumns(view: View, rows: TableRow[]): Column[] {
  const figure = (key: Figure, heading: string, format: (figure: number) => string = String): Column[] => {
    const cell = (row: TableRow) => (row[key] ? format(row[key]) : "");
    return rows.some((row) => row[key]) ? [{ key, heading, cell, class: key === "prize" ? "" : "members-wide" }] : [];
  };
  const latest = { key: "latest", heading: "Latest", cell: (row: TableRow) => <Movement {...row} /> };
  return [
    ...figure("round_wins", "Rounds won"),
    ...(view.tie_breaks.includes("exact") ? figure("exact", "Exact") : []),
    ...figure("bonus", "Bonus"),
    ...figure("adjusted", "Adjusted", signed),
    ...(view.payouts.length > 0 ? figure("prize", "Prize", moneyOf(view)) : [latest]),
  ];
}

/** What a phone shows under a name, in place of the columns that it has no room for. */
export function inBrief({ tie_breaks }: View, { round_wins, exact, adjusted }: TableRow): string {
  const parts = [
    round_wins && `${counted(round_wins, "round")} won`,
    tie_breaks.includes("exact") && exact && `${exact} exact`,
    adjusted && `${signed(adjusted)} adjusted`,
  ];
  return parts.filter(Boolean).join(", ");
}

function Movement({ rank, was, gained, points }: TableRow) {
  // Before the first points everyone shares first place, and leaving it is no fall.
  const firstPoints = was === 1 && points === gained;
  const [way, places] = [rank < was ? "up" : "down", Math.abs(was - rank)];
  return (
    <>
      {places > 0 && !firstPoints && (
        <span class={`move move-${way}`} role="img" aria-label={`${way} ${places}`}>
          {`${way === "up" ? "▲" : "▼"}${places}`}
        </span>
      )}
      <span class="gained muted">{gained !== 0 && signed(gained)}</span>
    </>
  );
}

export function roundColumns(view: View, table: Table): Column[] {
  // A match may have been reopened or removed since the table was asked for.
  const matches = view.matches.filter(({ id, locked }) => locked && table.matches.includes(id));
  return inOrderOfPlay(matches).map((match) => {
    const index = table.matches.indexOf(match.id);
    return {
      key: match.id,
      class: "grid-pick",
      heading: <Heading view={view} match={match} />,
      cell: ({ picks }) => <Cell view={view} match={match} pick={picks[index]} />,
    };
  });
}

function Heading({ view, match }: { view: View; match: Fixture }) {
  return (
    <>
      {ENDS.map((end) => {
        const side = sideLabel(match, end, view.matches);
        return (
          <span key={end} class="grid-side" title={side}>
            {side}{" "}
          </span>
        );
      })}
      <b>{match.result?.score ? formatScore(match.result.score) : "–"}</b>
    </>
  );
}

function Cell({ view, match, pick }: { view: View; match: Fixture; pick?: GridPick | null }) {
  if (!pick) return null;
  const { score, points, joker } = pick;
  return (
    <span class={`grid-cell ${points ? "grid-scored" : ""} ${joker ? "grid-joker" : ""}`}>
      <span class="grid-side">{formatPick(view, match, score)}</span>
      {!!points && <sub>{signed(points)}</sub>}
      {joker && <span class="sr-only"> with a joker</span>}
    </span>
  );
}
