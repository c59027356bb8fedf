// The live table, beside the chart of how its leaders and the viewer got there.

import { absolute } from "../../../shell/router.ts";
import { LinkButton, Panel } from "../../../ui/index.ts";
import type { PoolProps } from "../pool.ts";
import { LiveTable } from "./LiveTable.tsx";
import { RankChart } from "./RankChart.tsx";
import { useStandings } from "./standings.ts";

const CHARTED = 5;

export function TablePage({ pool }: PoolProps) {
  const table = useStandings(pool);
  const { member: you } = pool.you;
  const charted = table.standings?.members.filter(({ member }, place) => place < CHARTED || member === you) ?? [];
  const exportButton = (
    <LinkButton size="small" icon="download" href={absolute(`api/rooms/${pool.id}/export.csv`)} download="table.csv">
      Export CSV
    </LinkButton>
  );
  return (
    <div class="columns standings">
      <Panel title="The table" actions={exportButton}>
        <LiveTable pool={pool} table={table} />
      </Panel>
      {table.standings && charted.length > 0 && (
        <Panel title="Rank by round">
          <RankChart rounds={table.standings.rounds} members={charted} focus={you} />
        </Panel>
      )}
    </div>
  );
}
