// A round in play or just finished: the game's own page, as large as it can be, and around it what every game needs.

import { ArenaLink } from "../arena/ArenaLink.tsx";
import { Button, Countdown, Panel, ShareButton } from "../ui/index.ts";
import { Extra } from "../ui/Lazy.tsx";
import { Alerts, Company, HostButtons, Stand } from "./Controls.tsx";
import { GameFrame } from "./GameFrame.tsx";
import { Places } from "./Places.tsx";
import { Seats } from "./Seats.tsx";
import { Sitting } from "./Sitting.tsx";
import { awaited, isAway, maySit, presents, roundSeat, type TableProps, type TableRoom } from "./table.ts";
import { ending, listed, REMOVED, situation } from "./words.ts";

export function Round({ embedded, ...props }: TableProps & { embedded?: boolean }) {
  const { room, game } = props;
  const { view, you } = room;
  const finished = view.phase === "finished";
  const mine = you.seat !== null && awaited(view).includes(you.seat);
  const note = noteFor(room);
  const mayBeRated = game.pairs && view.round === 1 && !room.player.guest && roundSeat(room) !== null;
  const sitting = maySit(props) && <Sitting room={room} />;
  return (
    <div class={embedded ? "round round-embedded" : "round"}>
      <section class="round-stage" aria-label="Game" data-stage>
        <div class={mine ? "round-bar round-bar-mine" : "round-bar"}>
          <div>
            <p role="status">{situation(room)}</p>
            {note && <small>{note}</small>}
          </div>
          {view.move_by !== null && <Countdown to={view.move_by} />}
          {finished && you.seat !== null && !view.seats[you.seat]?.rematch && (
            <Button kind="primary" onClick={() => room.act({ type: "rematch" })}>
              Rematch
            </Button>
          )}
          {!presents(props) && sitting}
          {view.result && mayBeRated && (
            <Extra load={() => import("../arena/RatingChange.tsx")}>
              {({ RatingChange }) => <RatingChange room={room} />}
            </Extra>
          )}
        </div>
        <GameFrame room={room} title={game.title} />
      </section>
      <div class="round-side stack">
        <div>
          <h1>{game.title}</h1>
          <p class="muted small">
            Round {view.round} · <Company room={room} />
          </p>
        </div>
        {view.result && (
          <Panel title="Result">
            <Places room={room} result={view.result} />
          </Panel>
        )}
        <Panel title={finished ? "Next round" : "Players"}>
          {finished && you.host && (
            <div class="row">
              <HostButtons {...props} />
            </div>
          )}
          <Seats {...props} />
          {finished && presents(props) && sitting}
        </Panel>
        <div class="row small-buttons">
          <ShareButton url={room.url} title={game.title} size="small" />
          <Stand {...props} />
          {!embedded && <Alerts room={room} />}
          {finished && game.pairs && !embedded && <ArenaLink kind={room.game} size="small" />}
        </div>
      </div>
    </div>
  );
}

/** The small line under whose turn it is, or under who won. */
function noteFor(room: TableRoom): string | null {
  if (room.you.kicked) return REMOVED;
  return room.view.phase === "finished" ? afterRound(room) : duringRound(room);
}

function duringRound(room: TableRoom): string | null {
  const { view, player } = room;
  if (view.seats.some((seat) => seat.left && seat.player === player.id)) return "You have left this round.";
  const away = view.seats.filter((seat) => !seat.left && isAway(room, seat)).map(({ name }) => name);
  return away.length === 0 ? null : `${listed(away)} ${away.length === 1 ? "is" : "are"} away.`;
}

function afterRound(room: TableRoom): string | null {
  const { view, you } = room;
  const people = view.seats.filter((seat) => !seat.bot);
  const names = (ready: boolean) => people.filter((seat) => !!seat.rematch === ready).map(({ name }) => name);
  const [ready, unready] = [names(true), names(false)];
  if (you.seat !== null && view.seats[you.seat]?.rematch) {
    return `Waiting for ${unready.length > 0 ? listed(unready) : "more players"}.`;
  }
  return ready.length > 0 ? `${listed(ready)} ${ready.length === 1 ? "wants" : "want"} a rematch.` : ending(room);
}
