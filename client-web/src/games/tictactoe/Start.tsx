// The ways into a game: the usual ones in a click, any choice of players, or whoever else is waiting.

import type { Config } from "@parlour/client/games/tictactoe";
import { useState } from "preact/hooks";
import { ArenaLink } from "../../arena/ArenaLink.tsx";
import { TICTACTOE } from "../../arena/games.ts";
import { type Offer, Pairing } from "../../arena/Pairing.tsx";
import { useLoad, usePlayer, useStore } from "../../hooks/index.ts";
import { lastName } from "../../session/guest-name.ts";
import { navigate, route } from "../../shell/router.ts";
import { Await, Button, Form, Page, Panel, TextField } from "../../ui/index.ts";
import { openRoom, Players } from "./Players.tsx";

const FRIEND: Config = { x: "me", o: "friend" };
const COMPUTER: Config = { x: "me", o: "level2" };
const ONE_SCREEN: Config = { x: "me", o: "me" };

const WAYS: { label: string; about: string; go(name?: string): unknown }[] = [
  { label: "Invite a friend", about: "You get a link to send.", go: (name) => openRoom(FRIEND, { name }) },
  { label: "Play the computer", about: "Hard, but it can be beaten.", go: (name) => openRoom(COMPUTER, { name }) },
  { label: "Share this screen", about: "Take turns on one device.", go: (name) => openRoom(ONE_SCREEN, { name }) },
  {
    label: "Play anyone",
    about: "A minute a move. Rated, with an account.",
    go: () => navigate("play/tictactoe?anyone"),
  },
];

const OFFERS: Offer[] = [
  { label: "Play the computer instead", open: () => openRoom(COMPUTER, { replace: true }) },
  { label: "Get a link to share", open: () => openRoom(FRIEND, { replace: true }) },
];

export function Start() {
  const { query } = useStore(route);
  const page = query.has("anyone") ? (
    <Pairing game={TICTACTOE} offers={OFFERS} />
  ) : query.has("friend") ? (
    <Inviting />
  ) : (
    <Choosing />
  );
  return (
    <Page title="Tic-tac-toe" lead="Three in a row wins." width="medium">
      {page}
    </Page>
  );
}

function Choosing() {
  const [config, setConfig] = useState(FRIEND);
  const [name, setName] = useState<string>();
  const player = usePlayer();
  return (
    <>
      <div class="columns">
        {WAYS.map(({ label, about, go }, index) => (
          <Button key={label} kind={index === 0 ? "primary" : "plain"} class="way-in" onClick={() => go(name)}>
            <b>{label}</b> {about}
          </Button>
        ))}
      </div>
      {player?.guest !== false && (
        <TextField
          label="Your name, if you like"
          hint="Without one you are Guest A or Guest B, as you always are to a stranger."
          autocomplete="nickname"
          maxLength={32}
          value={name ?? lastName(player)}
          onChange={setName}
        />
      )}
      <Panel title="Or choose the players">
        <Form submit="Start the game" onSubmit={() => openRoom(config, { name })}>
          <Players config={config} onChange={setConfig} />
        </Form>
      </Panel>
      <div>
        <ArenaLink kind="tictactoe" size="small" />
      </div>
    </>
  );
}

function Inviting() {
  return <Await loaded={useLoad(() => openRoom(FRIEND, { replace: true }), [])}>{() => null}</Await>;
}
