// FlipBet on the web: the account's one room, at `play/flipbet` and at its own address.

import "./flipbet.css";
import type { FlipBet } from "@parlour/client/games/flipbet";
import { type LiveRoom, useLoad, usePlayer, useRoom, useStore } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { loginPath, route } from "../../shell/router.ts";
import { Await, Failure, LinkButton, Loading, onDemand, Page, Tabs } from "../../ui/index.ts";
import type { RoomProps } from "../registry.ts";
import { Coin } from "./Coin.tsx";
import { Leaders } from "./Leaders.tsx";
import { Play } from "./Play.tsx";
import { useToss } from "./toss.ts";

const LEAD = "Call the coin. Each win in a row pays more than the last.";

const Check = onDemand(async () => (await import("./Check.tsx")).Check);

export function Start() {
  const player = usePlayer();
  return (
    <Page title="FlipBet" lead={LEAD}>
      {!player ? <Loading /> : player.guest ? <Welcome /> : <OwnRoom key={player.id} />}
    </Page>
  );
}

export function Room({ room }: RoomProps<FlipBet>) {
  return (
    <Page title="FlipBet" lead={LEAD}>
      <Game room={room} />
    </Page>
  );
}

function Welcome() {
  return (
    <div class="flipbet">
      <section class="felt flipbet-table">
        <Coin side="heads" tosses={0} />
        <h2>Start with $250 of play money</h2>
        <p class="muted">Your balance is kept with your account, and follows you to any device.</p>
        <div class="row">
          <LinkButton kind="primary" size="large" href={loginPath({ signUp: true })}>
            Sign up to play
          </LinkButton>
          <LinkButton size="large" href={loginPath()}>
            I have an account
          </LinkButton>
        </div>
      </section>
      <Leaders />
    </div>
  );
}

function OwnRoom() {
  const opened = useLoad(() => client.create<FlipBet>("flipbet"), []);
  return <Await loaded={opened}>{({ room }) => <Watching id={room} />}</Await>;
}

function Watching({ id }: { id: string }) {
  const { room, error } = useRoom<FlipBet>(id);
  if (room) return <Game room={room} />;
  return error ? <Failure error={error} /> : <Loading />;
}

function Game({ room }: { room: LiveRoom<FlipBet> }) {
  const { path, query } = useStore(route);
  // Held above the tabs, so that a bet that is still waiting for its answer outlasts a visit to the other one.
  const toss = useToss(room);
  const checking = query.has("check");
  const tabs = [
    { id: "play", label: "Play", href: path },
    { id: "check", label: "Check my flips", href: `${path}?check` },
  ];
  return (
    <>
      <Tabs label="FlipBet" current={checking ? "check" : "play"} tabs={tabs} />
      {checking ? <Check room={room} /> : <Play toss={toss} />}
    </>
  );
}
