// A pool inside another site's page: the table, the picks or the bracket.

import type { Predictor } from "@parlour/client/games/predictor";
import { useStore, useTitle } from "../../hooks/index.ts";
import { useEmbedded, vouching } from "../../membership/invitation.ts";
import { Join } from "../../membership/Join.tsx";
import type { RoomProps } from "../registry.ts";
import { Bracket } from "./draw/Bracket.tsx";
import { Picks } from "./picks/Picks.tsx";
import type { PoolProps } from "./pool.ts";
import { Scoreline } from "./Scoreline.tsx";
import { LiveTable } from "./table/LiveTable.tsx";
import { useStandings } from "./table/standings.ts";

export function Embed({ room, page }: RoomProps<Predictor>) {
  const pool = useEmbedded(room, { default: null, picks: {}, points: 0 });
  const { state } = useStore(vouching);
  useTitle(pool.view.title);
  const Screen = page === "select" ? Picks : page === "bracket" ? Bracket : TableScreen;
  return (
    <div class="pool pool-embed stack">
      <div class="row spread">
        <h1>{pool.view.title}</h1>
        <a href={pool.url}>Open the pool</a>
      </div>
      <Scoreline pool={pool} />
      {(page === "select" || state !== "none") && <Join room={pool} offerOrganiser={false} />}
      <Screen pool={pool} />
    </div>
  );
}

function TableScreen({ pool }: PoolProps) {
  return <LiveTable pool={pool} table={useStandings(pool)} />;
}
