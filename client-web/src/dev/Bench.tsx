// The author's table: every screen side by side, with the errors above them and the state and the moves beside.

import type { Table } from "@parlour/client/games/table";
import type { Move, TableGame, Workbench } from "@parlour/client/wire/library";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../hooks/draft.ts";
import { messageOf, useRoom } from "../hooks/index.ts";
import { client } from "../session/client.ts";
import { hasFreeSeat, type TableRoom } from "../tables/table.ts";
import { Button, Panel, ShareBox, ShareButton } from "../ui/index.ts";
import type { DevTable } from "./Dev.tsx";
import { peopleOf, playerOf, type Role } from "./guests.ts";
import { compact } from "./json.ts";
import { Moves } from "./Moves.tsx";
import { Problem } from "./Problem.tsx";
import { Screen } from "./Screen.tsx";

interface Props {
  secret: string;
  bench: Workbench;
  game: TableGame;
  table: DevTable;
  setup: ComponentChildren;
  problems: ComponentChildren;
  onNewTable(): unknown;
}

export function Bench({ secret, bench, game, table, setup, problems, onNewTable }: Props) {
  const { room, error } = useRoom<Table>(table.room, { talk: true, client: playerOf("host") });
  useEffect(() => void (error?.code === "no_such_room" && onNewTable()), [error]);
  const unstarted = useStart(room, game.version);
  const failure = useFailure(table.room, bench.moves, game.version);
  const [thrown, setThrown] = useState<{ version?: string | null; message: string }>();
  const version = room?.view.version;
  const people = peopleOf(table.plan);
  const roles: Role[] = [...people, ...(game.host_actions.length > 0 ? (["host"] as const) : []), "spectator"];

  /** A round in play is given up for a new table, unless that would leave a friend behind. */
  async function newRound() {
    if (!room || (room.view.phase !== "finished" && !table.plan.friend)) return onNewTable();
    if (people.length === 0 && !table.plan.friend) return room.act({ type: "start" });
    const each = (type: "resign" | "rematch") => people.map((seat) => playerOf(seat).act<Table>(room.id, { type }));
    // The first to resign may end the round for the rest.
    if (room.view.phase === "playing") await Promise.allSettled(each("resign"));
    await Promise.all(each("rematch"));
  }

  const back = (to: number) =>
    client.http(`api/dev/back?key=${encodeURIComponent(secret)}`, { json: { room: table.room, to } });
  const earlier = bench.moves.filter((move) => move.can_return && move.call !== "reload").at(-2);

  return (
    <div class="dev">
      <div class="row spread dev-heading">
        <div class="row">
          <h1>{game.title}</h1>
          <span class="muted small">
            Round {room?.view.round ?? 0} · version <code>{game.version}</code>
          </span>
        </div>
        <div class="row">
          <Button icon="left" disabled={!earlier} onClick={() => earlier && back(earlier.number)}>
            Step back
          </Button>
          <Button kind={room?.view.phase === "finished" ? "primary" : "plain"} onClick={newRound}>
            New round
          </Button>
          {room && <ShareButton url={room.url} title={`Play ${game.title}`} />}
        </div>
      </div>
      <div class="dev-main">
        {problems}
        <Problem title="The round could not start" text={unstarted} />
        <Problem title="The rules failed, and nothing was changed" text={failure} />
        <Problem title="The page failed" text={thrown?.version === version ? thrown?.message : null} />
        {room?.view.phase === "lobby" && hasFreeSeat(room.view) && (
          <Panel title="The round starts when your friend takes the seat">
            <ShareBox url={room.url} title={`Play ${game.title}`} />
          </Panel>
        )}
        <div class="dev-screens">
          {roles.map((role) => (
            <Screen key={role} who={role} id={table.room} onError={(message) => setThrown({ version, message })} />
          ))}
        </div>
      </div>
      <div class="stack dev-side">
        <Panel title="State">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <pre class="dev-state" tabIndex={0}>
            {compact(bench.state)}
          </pre>
        </Panel>
        <Moves moves={bench.moves} onBack={back} />
        {setup}
      </div>
    </div>
  );
}

/** Starts the first round once the seats are full, trying again after each save. Gives why it would not start. */
function useStart(room: TableRoom | undefined, version: string): string | null {
  const [failure, setFailure] = useState<string | null>(null);
  const due = room?.view.phase === "lobby" && !hasFreeSeat(room.view);
  useEffect(() => {
    if (due) room.act({ type: "start" }).catch((error) => setFailure(messageOf(error)));
  }, [due, version]);
  return due ? failure : null;
}

/** The latest since the last save. A refusal is the rules at work, and shows only among the moves. */
function useFailure(room: string, moves: Move[], version: string): string | null {
  // A move does not say which version made it, so each failure is put down to the version that was newest when it came.
  const [known, setKnown] = useDraft(`dev failure ${room}`, { number: 0, version });
  const latest = moves.findLast((move) => move.failed);
  const isNew = latest !== undefined && latest.number > known.number;
  useEffect(() => {
    if (isNew) setKnown({ number: latest.number, version });
  }, [latest?.number]);
  return isNew || (latest?.number === known.number && known.version === version) ? latest.problem : null;
}
