// The live table of the season or of one round, beside its teams, its rounds' winners and the chart of its leaders.

import type { Table } from "@parlour/client/games/predictor-latest";
import { useLoad, useStore } from "../../../hooks/index.ts";
import { absolute, navigate, route } from "../../../shell/router.ts";
import { LinkButton, Panel, Select } from "../../../ui/index.ts";
import { askPool, type PoolProps, pathTo } from "../pool.ts";
import { roundLabel, roundsOf } from "../tournament/rounds.ts";
import { useTable } from "./asking.ts";
import { RoundWinners, Teams, Winners } from "./Honours.tsx";
import { LiveTable } from "./LiveTable.tsx";
import { RankChart } from "./RankChart.tsx";
import { describePot, describeTies } from "./words.ts";

const CHARTED = 5;

export function TablePage({ pool }: PoolProps) {
  const { view } = pool;
  const rounds = roundsOf(view.matches.filter(({ locked }) => locked)).map(({ name }) => name);
  const wanted = useStore(route).query.get("round");
  const round = rounds.find((name) => name === wanted);
  const asked = useTable(pool, round);
  const table = asked.value?.table;

  function show(index: string) {
    const round = rounds[Number(index)];
    navigate(pathTo(pool, "table", round === undefined ? undefined : { round }), { replace: true });
  }

  const chooser = rounds.length > 0 && (
    <Select
      label="Table of"
      hideLabel
      options={[
        { value: "-1", label: "Overall" },
        ...rounds.map((name, index) => ({ value: String(index), label: roundLabel(name) })),
      ]}
      value={String(round === undefined ? -1 : rounds.indexOf(round))}
      onChange={show}
    />
  );
  const rules =
    round === undefined
      ? describeTies(view)
      : `Picks show once their deadline has passed, with the points that they earned.${view.jokers ? " A ring marks a joker." : ""}`;
  return (
    <>
      {round === undefined && <Winners pool={pool} />}
      <div class={round === undefined ? "columns standings" : "stack"}>
        <Panel title="The table" actions={chooser} class="standings-table">
          {round === undefined && view.stake > 0 && <p class="muted small">{describePot(view)}</p>}
          <LiveTable pool={pool} table={asked} />
          {rules && <p class="muted small">{rules}</p>}
          <div>
            <LinkButton
              size="small"
              icon="download"
              href={absolute(`api/rooms/${pool.id}/export.csv`)}
              download="table.csv"
            >
              Export CSV
            </LinkButton>
          </div>
        </Panel>
        {table && table.total > 0 && (
          <div class="stack">
            <Teams pool={pool} teams={table.teams} />
            {round === undefined && <Chart pool={pool} table={table} />}
            {round === undefined && <RoundWinners pool={pool} rounds={table.rounds} />}
          </div>
        )}
      </div>
    </>
  );
}

function Chart({ pool, table }: PoolProps & { table: Table }) {
  const members = [...new Set([...table.rows.slice(0, CHARTED), table.own].flatMap((row) => row?.member ?? []))];
  const standings = useLoad(() => askPool(pool, { type: "standings", members }), [table]).value;
  if (!standings) return null;
  return (
    <Panel title="Rank by round">
      <RankChart {...standings} focus={pool.you.member} />
    </Panel>
  );
}
