// The ways to a table: one of your own, a round with the bot, or whoever else is waiting.

import type { Config } from "@parlour/client/games/table";
import type { TableGame } from "@parlour/client/wire/library";
import { useState } from "preact/hooks";
import { ArenaLink } from "../arena/ArenaLink.tsx";
import { type Offer, Pairing } from "../arena/Pairing.tsx";
import { PlayStrangers } from "../arena/PlayStrangers.tsx";
import { useDraft } from "../hooks/draft.ts";
import { useLoad, useStore } from "../hooks/index.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { route } from "../shell/router.ts";
import { AwaitPage } from "../ui/AwaitPage.tsx";
import { Await, Button, Checkbox, Form, Page, Panel, Select, TextField } from "../ui/index.ts";
import { listGames, playersOf } from "./library.ts";
import { type Answers, Options, optionsOf } from "./Options.tsx";
import { openTable, playBots, playsBots } from "./opening.ts";
import { duration } from "./words.ts";

const CLOCKS = [0, 10, 30, 60, 300, 3600, 86_400, 259_200];

export function Start({ name }: { name: string }) {
  const loaded = useLoad(async () => (await listGames()).find(({ kind }) => kind === name), [name]);
  return (
    <AwaitPage loaded={loaded}>
      {(game) =>
        game ? (
          <Ways game={game} />
        ) : (
          <NotFound title="No such game" lead="The site may have removed it, or the link may be cut short." />
        )
      }
    </AwaitPage>
  );
}

function Ways({ game }: { game: TableGame }) {
  const { query } = useStore(route);
  const Way =
    query.has("anyone") && game.pairs ? Waiting : query.has("bot") && playsBots(game) ? StartingWithBot : Choosing;
  return (
    <Page title={game.title} lead={game.description || `For ${playersOf(game)}.`} width="medium">
      <Way game={game} />
      {Way === Choosing && game.pairs && <Strangers game={game} />}
    </Page>
  );
}

const defaults = (game: TableGame): Config => ({ options: optionsOf(game.fields, {}) });

function Choosing({ game }: { game: TableGame }) {
  const [seats, setSeats] = useState(String(game.max_seats));
  const [clock, setClock] = useState(String(game.move_seconds ?? 0));
  const [listed, setListed] = useState(false);
  // It is kept after the table opens, since a host's questions may serve again.
  const [answers, setAnswers] = useDraft<Answers>(`table ${game.kind}`, {});
  const config: Config = { move_seconds: Number(clock), options: optionsOf(game.fields, answers) };
  const clocks = [...new Set([...CLOCKS, game.move_seconds ?? 0])]
    .sort((a, b) => a - b)
    .map((seconds) => ({ value: String(seconds), label: seconds ? duration(seconds) : "No limit" }));
  // At a quiz, say, a clock on each seat would only abandon the round in the middle of a long question.
  const pacedByHost = game.host_actions.length > 0 && game.move_seconds === null;
  const others = playsBots(game) && <Button onClick={() => playBots(game, config)}>Play the bot</Button>;
  return (
    <Panel>
      <Form
        submit="Open a table"
        actions={others}
        onSubmit={() => openTable(game, { ...config, seats: Number(seats), public: listed })}
      >
        <Options fields={game.fields} answers={answers} onChange={setAnswers} />
        <div class="columns">
          {game.min_seats < game.max_seats && (
            <TextField
              label="Seats"
              hint={`For ${playersOf(game)}. You can start before they are full.`}
              type="number"
              inputMode="numeric"
              required
              min={game.min_seats}
              max={game.max_seats}
              value={seats}
              onChange={setSeats}
            />
          )}
          {!pacedByHost && <Select label="Time for a move" options={clocks} value={clock} onChange={setClock} />}
        </div>
        <Checkbox
          label="Public"
          hint="Lists the table on the home page while seats are free. Otherwise people need its link or its code."
          value={listed}
          onChange={setListed}
        />
      </Form>
    </Panel>
  );
}

function StartingWithBot({ game }: { game: TableGame }) {
  return <Await loaded={useLoad(() => playBots(game, defaults(game), { replace: true }), [])}>{() => null}</Await>;
}

function Strangers({ game }: { game: TableGame }) {
  const arena = <ArenaLink kind={game.kind} />;
  return (
    <Panel title="Rated play" actions={arena}>
      <PlayStrangers game={game} />
    </Panel>
  );
}

function Waiting({ game }: { game: TableGame }) {
  const bot: Offer = {
    label: "Play the bot instead",
    open: (seats) => playBots(game, { ...defaults(game), seats }, { replace: true }),
  };
  const link: Offer = {
    label: "Get a link to share",
    open: (seats) => openTable(game, { ...defaults(game), seats }, { replace: true }),
  };
  return <Pairing game={game} offers={playsBots(game) ? [bot, link] : [link]} />;
}
