// A table's page: its lobby until the first round, and then the game.

import type { Table } from "@parlour/client/games/table";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RoomProps } from "../games/registry.ts";
import { useTitle } from "../hooks/index.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { AwaitPage } from "../ui/AwaitPage.tsx";
import { onDemand, toast } from "../ui/index.ts";
import { Lobby } from "./Lobby.tsx";
import { useGame } from "./library.ts";
import { Round } from "./Round.tsx";
import type { TableProps, TableRoom } from "./table.ts";
import { situation } from "./words.ts";

const AlertsPage = onDemand(async () => (await import("../alerts/AlertsPage.tsx")).AlertsPage, { page: true });

/** Null for one seat, and for a room that turns out to be no table. */
export function partIn({ view, you }: TableRoom): string | null {
  return view?.max_seats > 1 ? `${you.seat !== null} ${you.host}` : null;
}

export function Room({ room, page }: RoomProps<Table>) {
  if (page === "alerts") return <AlertsPage room={room} />;
  return <WithGame room={room}>{(props) => <Phase key={room.id} {...props} />}</WithGame>;
}

export function Embed({ room }: RoomProps<Table>) {
  return <WithGame room={room}>{(props) => <Phase key={room.id} {...props} embedded />}</WithGame>;
}

function WithGame({ room, children }: { room: TableRoom; children(props: TableProps): ComponentChildren }) {
  return (
    <AwaitPage
      loaded={useGame(room.game, room.view?.version)}
      label="Opening the room…"
      failed="This room cannot be opened"
    >
      {(game) =>
        game ? (
          children({ room, game })
        ) : (
          <NotFound title="This room has no page" lead={`“${room.game}” is played elsewhere.`} />
        )
      }
    </AwaitPage>
  );
}

function Phase(props: TableProps & { embedded?: boolean }) {
  useTitle(`${situation(props.room)} · ${props.game.title}`);
  const seated = props.room.you.seat !== null;
  const wasSeated = useRef(seated);
  useEffect(() => {
    if (wasSeated.current && !seated) toast("You no longer have a seat. You can still watch.");
    wasSeated.current = seated;
  }, [seated]);
  return props.room.view.phase === "lobby" ? <Lobby {...props} /> : <Round {...props} />;
}
