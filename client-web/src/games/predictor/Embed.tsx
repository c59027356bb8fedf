// A pool inside another site's page: the table, the picks or the bracket.

import type { Predictor } from "@parlour/client/games/predictor";
import { useTitle } from "../../hooks/index.ts";
import { Join } from "../../membership/Join.tsx";
import type { RoomProps } from "../registry.ts";
import { Bracket } from "./draw/Bracket.tsx";
import { Picks } from "./picks/Picks.tsx";
import { Scoreline } from "./Scoreline.tsx";
import { LiveTable } from "./table/LiveTable.tsx";
import { useStandings } from "./table/standings.ts";

export function Embed({ room: pool, page }: RoomProps<Predictor>) {
  useTitle(pool.view.title);
  const Screen = page === "select" ? Picks : page === "bracket" ? Bracket : TableScreen;
  return (
    <div class="pool pool-embed stack" onClickCapture={openOutside}>
      <div class="row spread">
        <h1>{pool.view.title}</h1>
        <a href={pool.url}>Open the pool</a>
      </div>
      <Scoreline pool={pool} />
      {(page === "select" || location.hash) && <Join room={pool} />}
      <Screen pool={pool} />
    </div>
  );
}

function TableScreen({ pool }: { pool: RoomProps<Predictor>["room"] }) {
  return <LiveTable pool={pool} table={useStandings(pool)} />;
}

/** The pool's other pages may not be framed. */
function openOutside({ target }: Event): void {
  if (target instanceof Element) target.closest("a")?.setAttribute("target", "_blank");
}
