// The page of `parlour game dev`: one table from every side, and what the rules made of each move.

import "./dev.css";
import type { TableGame, Workbench } from "@parlour/client/wire/library";
import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../hooks/draft.ts";
import { messageOf, useStore, useTask, useTitle } from "../hooks/index.ts";
import { usePoll } from "../hooks/poll.ts";
import { client } from "../session/client.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { route } from "../shell/router.ts";
import { Loading, Page } from "../ui/index.ts";
import { Bench } from "./Bench.tsx";
import { openDevTable } from "./guests.ts";
import { Problem } from "./Problem.tsx";
import { FIRST_PLAN, fitted, type Plan } from "./plan.ts";
import { Setup } from "./Setup.tsx";

const ASK_EVERY = 300;

export interface DevTable {
  room: string;
  kind: string;
  plan: Plan;
}

export function Dev() {
  useStore(route);
  const key = location.hash.slice(1);
  return key ? <Following key={key} secret={key} /> : <Unknown />;
}

function Unknown() {
  return (
    <NotFound title="This page needs its key" lead="Open the whole address that “parlour game dev” last printed." />
  );
}

function Following({ secret }: { secret: string }) {
  const [table, setTable] = useDraft<DevTable | null>(`dev table ${secret}`, null);
  const room = table?.room;
  const { value, error } = usePoll(async () => ({ room, bench: await readBench(secret, room) }), [room], ASK_EVERY);
  if (!value) return error ? <Unknown /> : <Loading page />;
  const bench = value.room === room ? value.bench : { ...value.bench, state: null, moves: [] };
  if (bench.game) return <Workshop {...{ secret, bench, table, setTable }} game={bench.game} />;
  return (
    <Page title="The game does not load" lead="It starts here as soon as a save mends it.">
      <Problem title="The folder" text={bench.error} />
    </Page>
  );
}

async function readBench(key: string, room?: string): Promise<Workbench> {
  await client.ready();
  return client.http(`api/dev?${new URLSearchParams(room ? { key, room } : { key })}`);
}

interface Props {
  secret: string;
  bench: Workbench;
  game: TableGame;
  table: DevTable | null;
  setTable(table: DevTable | null): void;
}

function Workshop({ secret, bench, game, table, setTable }: Props) {
  const [wanted, setWanted] = useDraft<Plan>("dev plan", FIRST_PLAN);
  const plan = fitted(wanted, game);
  const [failure, setFailure] = useState<string | null>(null);
  const { run } = useTask((error) => setFailure(messageOf(error)));
  useTitle(`${game.title} · dev`);

  const openTable = () =>
    run(async () => {
      setTable({ room: await openDevTable(game, plan), kind: game.kind, plan });
      setFailure(null);
    });

  // A table that could not be opened is tried again after each save.
  const seats = table && table.plan.sitters.length === fitted(table.plan, game).sitters.length;
  const fits = table?.kind === game.kind && seats;
  useEffect(() => {
    if (!fits || failure) openTable();
  }, [fits, game.version]);

  const setup = <Setup game={game} plan={plan} onChange={setWanted} onSubmit={openTable} />;
  const problems = (
    <>
      <Problem title="The last save does not load, so the one before it is in play" text={bench.error} />
      <Problem title="This may be a slip" text={bench.warnings.join("\n")} />
      <Problem title="The table could not be opened" text={failure} />
    </>
  );
  if (table && fits) {
    const props = { secret, bench, game, table, setup, problems };
    return <Bench key={table.room} {...props} onNewTable={openTable} />;
  }
  return (
    <Page title={game.title} width="medium">
      {problems}
      {failure ? setup : <Loading label="Opening the table…" />}
    </Page>
  );
}
