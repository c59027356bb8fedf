// A room's page: the game, and beside it the invitation, the choice of players and the earlier rounds.

import type { Config, Mark, Side, TicTacToe } from "@parlour/client/games/tictactoe-latest";
import { useState } from "preact/hooks";
import { ArenaLink } from "../../arena/ArenaLink.tsx";
import { useTitle } from "../../hooks/index.ts";
import { Button, Form, Icon, Notice, onDemand, Panel, ShareBox, ShareButton } from "../../ui/index.ts";
import { Extra } from "../../ui/Lazy.tsx";
import type { RoomProps } from "../registry.ts";
import { Picture } from "./Board.tsx";
import { GameTable, leaveRound, mayStartRound, startRound } from "./GameTable.tsx";
import { Joining } from "./Joining.tsx";
import { openRoom, Players } from "./Players.tsx";
import { Replay } from "./Replay.tsx";
import { INVITATION, lapsed, MARKS, outcome, situation } from "./words.ts";

type Props = Pick<RoomProps<TicTacToe>, "room">;

const AlertsPage = onDemand(async () => (await import("../../alerts/AlertsPage.tsx")).AlertsPage, { page: true });

/** Null on one screen, and wherever the computer plays. */
export function partIn({ view: { config }, you }: Props["room"]): string | null {
  const people = [config.x, config.o].every((side) => side === "me" || side === "friend");
  return people && [config.x, config.o].includes("friend") ? you.marks.join() : null;
}

export function Room({ room, page }: RoomProps<TicTacToe>) {
  return page === "alerts" ? <AlertsPage room={room} /> : <Game room={room} />;
}

function Game({ room }: Props) {
  const { view, you, presence } = room;
  const inviting = MARKS.some((mark) => !view.seats[mark]) && (you.marks.length > 0 || view.config.x === view.config.o);
  useTitle(`${situation(view, you.marks)} · Tic-tac-toe`);
  return (
    <div class="page tictactoe">
      <GameTable room={room}>{view.result && view.round === 1 && <Rating room={room} />}</GameTable>
      <div class="stack">
        <div class="row spread">
          <div>
            <h1>Tic-tac-toe</h1>
            <p class="muted">
              Round {view.round}
              {presence && (
                <>
                  {" · "}
                  <Icon name="eye" /> {presence.watching} here
                </>
              )}
              {you.marks.length === 0 && " · You are watching"}
            </p>
          </div>
          {!inviting && <ShareButton url={room.url} title="Watch this game" />}
        </div>
        {lapsed(view, view) && <Notice>A round counts only once both have moved, with both seats taken.</Notice>}
        {inviting && (
          <Panel title="Invite a friend">
            <ShareBox url={room.url} title={INVITATION} />
            {room.player.guest && you.marks.length > 0 && <Joining room={room} seated />}
          </Panel>
        )}
        <Rounds room={room} />
        <NextGame key={you.marks.join()} room={room} />
        {partIn(room) !== null && <Extras room={room} />}
      </div>
    </div>
  );
}

/** What a game between two screens offers beyond playing: alerts, and once a round is over, the arena. */
function Extras({ room }: Props) {
  const { view, you } = room;
  const seated = you.marks.length > 0;
  // Whoever invites two friends manages the room with no seat in it.
  const mayManage = view.config.x === view.config.o;
  return (
    <div class="row small-buttons">
      {(seated || mayManage) && (
        <Extra load={() => import("../../alerts/TurnAlerts.tsx")}>
          {({ TurnAlerts }) => <TurnAlerts room={room} seated={seated} />}
        </Extra>
      )}
      {view.result && <ArenaLink kind="tictactoe" size="small" />}
    </div>
  );
}

export function Embed({ room }: Props) {
  useTitle("Tic-tac-toe");
  return (
    <>
      <h1 class="sr-only">Tic-tac-toe</h1>
      <GameTable room={room} />
    </>
  );
}

/** The room's choice of players as this viewer would have made it: whoever joined is "me" to themselves. */
function ownChoice({ view, you }: Props["room"]): Config {
  const side = (mark: Mark): Side => view.seats[mark]?.level ?? (you.marks.includes(mark) ? "me" : "friend");
  return you.marks.length === 0 ? view.config : { ...view.config, x: side("x"), o: side("o") };
}

function NextGame({ room }: Props) {
  const present = ownChoice(room);
  const [chosen, setChosen] = useState(present);
  const same = mayStartRound(room) && (["x", "o", "move_seconds"] as const).every((it) => chosen[it] === present[it]);
  return (
    <Panel title="Next game">
      <Form
        submit={same ? "New round" : "Open a new room"}
        onSubmit={async () => (same ? startRound(room) : (await leaveRound(room)) && openRoom(chosen))}
      >
        <Players config={chosen} onChange={setChosen} />
      </Form>
    </Panel>
  );
}

/** What the first round, which alone can be rated, did to the viewer's rating. */
function Rating({ room }: Props) {
  if (room.player.guest || room.you.marks.length !== 1 || partIn(room) === null) return null;
  return (
    <Extra load={() => import("../../arena/RatingChange.tsx")}>
      {({ RatingChange }) => <RatingChange room={room} />}
    </Extra>
  );
}

function Rounds({ room }: Props) {
  const { view, you } = room;
  const [replaying, setReplaying] = useState(false);
  if (!view.previous && !view.result) return null;
  const last = view.result ? view : (view.previous ?? view);
  const number = view.result ? view.round : view.round - 1;
  return (
    <Panel class="last-round">
      <Picture cells={last.board} line={last.result?.line} />
      <div>
        <h2>Round {number}</h2>
        <p class="muted">{outcome(view, you.marks, last.result, lapsed(view, last))}</p>
      </div>
      <Button onClick={() => setReplaying(true)}>Replay</Button>
      {/* Once the rematch has begun it is shown here, where its coming cannot move the board. */}
      {number === 1 && !view.result && <Rating room={room} />}
      {replaying && <Replay room={room} onClose={() => setReplaying(false)} />}
    </Panel>
  );
}
