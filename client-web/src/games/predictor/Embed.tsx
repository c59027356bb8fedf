// A pool inside another site's page: the table, the picks or the bracket.

import type { Predictor } from "@parlour/client/games/predictor";
import { useStore, useTitle } from "../../hooks/index.ts";
import { vouching } from "../../membership/invitation.ts";
import { Join } from "../../membership/Join.tsx";
import type { RoomProps } from "../registry.ts";
import { Bracket } from "./draw/Bracket.tsx";
import { Picks } from "./picks/Picks.tsx";
import type { PoolProps } from "./pool.ts";
import { Scoreline } from "./Scoreline.tsx";
import { LiveTable } from "./table/LiveTable.tsx";
import { useStandings } from "./table/standings.ts";

const VISITOR = { member: null, name: null, organiser: false, code: null, default: null, picks: {}, points: 0 };

export function Embed({ room, page }: RoomProps<Predictor>) {
  // Whoever was vouched for in this browser before may since have logged out of the site around the frame.
  const { state } = useStore(vouching);
  const pool = state !== "accepted" && room.view.members === "vouched" ? { ...room, you: VISITOR } : room;
  useTitle(pool.view.title);
  const Screen = page === "select" ? Picks : page === "bracket" ? Bracket : TableScreen;
  return (
    <div class="pool pool-embed stack" onClickCapture={openOutside}>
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

/** The pool's other pages may not be framed. */
function openOutside({ target }: Event): void {
  if (target instanceof Element) target.closest("a")?.setAttribute("target", "_blank");
}
