// Before the first round: the ways in, large enough for a projector, and who has come.

import { publicLink } from "../session/site-root.ts";
import { counted, Notice, Panel, ShareBox } from "../ui/index.ts";
import { Alerts, Company, HostButtons, Stand } from "./Controls.tsx";
import { Seats } from "./Seats.tsx";
import { Sitting } from "./Sitting.tsx";
import { hasFreeSeat, maySit, presents, type TableProps } from "./table.ts";
import { duration, REMOVED } from "./words.ts";

export function Lobby({ embedded, ...props }: TableProps & { embedded?: boolean }) {
  const { room, game } = props;
  const { view, you } = room;
  return (
    <div class="page lobby">
      <div class="page-heading">
        <h1>{game.title}</h1>
        {game.description && <p class="muted">{game.description}</p>}
      </div>
      <Panel title={`Players: ${view.seats.length} of ${view.max_seats}`}>
        {maySit(props) && !presents(props) && <Sitting room={room} />}
        {you.kicked && <Notice tone="warn">{REMOVED} You can still watch.</Notice>}
        {you.seat === null && !you.host && !you.kicked && !hasFreeSeat(view) && (
          <Notice>Every seat is taken. You can stay and watch.</Notice>
        )}
        <div class="row">
          <HostButtons {...props} />
          <p role="status" class="muted">
            {waitingFor(props)}
          </p>
        </div>
        {view.code && hasFreeSeat(view) && (you.host || you.seat !== null) && (
          <p class="lobby-code">
            Friends join with the code <b translate={false}>{view.code}</b>, or the link below.
          </p>
        )}
        <Seats {...props} />
        {maySit(props) && presents(props) && (
          <details>
            <summary>Play as well as host</summary>
            <Sitting room={room} />
          </details>
        )}
        <div class="row small-buttons">
          <Stand {...props} />
          {!embedded && <Alerts room={room} />}
        </div>
        <p class="muted small">
          <Company room={room} />
          {view.move_seconds ? ` · ${duration(view.move_seconds)} for a move` : null}
        </p>
      </Panel>
      <section class="invitation felt stack" aria-label="Invitation" data-stage>
        {view.code && (
          <div>
            <p>
              Go to <b>{publicLink("").replace(/^https?:\/\/|\/$/g, "")}</b> and enter
            </p>
            <p class="table-code" translate={false}>
              {view.code}
            </p>
          </div>
        )}
        <ShareBox url={room.url} title={`Play ${game.title}`} />
      </section>
    </div>
  );
}

function waitingFor({ room: { view, you }, game }: TableProps): string {
  const missing = game.min_seats - view.seats.length;
  if (missing > 0) return `Waiting for ${counted(missing, view.seats.length > 0 ? "more player" : "player")}.`;
  if (you.host) return "Ready when you are.";
  // In a crowd, a player's own seat is hard to find.
  const name = you.seat === null ? null : view.seats[you.seat]?.name;
  return `${name ? `You are in, as ${name}. ` : ""}Waiting for the host to start.`;
}
