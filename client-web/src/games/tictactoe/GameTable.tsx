// The game itself: who plays, whose turn it is, the board, and the button for what comes next.

import { Refused } from "@parlour/client";
import type { Mark, TicTacToe } from "@parlour/client/games/tictactoe-latest";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type LiveRoom, messageOf } from "../../hooks/index.ts";
import { BotMark } from "../../ui/BotMark.tsx";
import { announce, ask, Button, Countdown, ShareButton, toast } from "../../ui/index.ts";
import { Board, Sign } from "./Board.tsx";
import { Joining } from "./Joining.tsx";
import { costOfLeaving } from "./leaving.ts";
import { LEVELS } from "./Players.tsx";
import { CELLS, INVITATION, MARKS, nameOf, situation } from "./words.ts";

export type Room = LiveRoom<TicTacToe>;

/** Its children go between the line that says who won and the board. */
export function GameTable({ room, children }: { room: Room; children?: ComponentChildren }) {
  const { view, you } = room;
  const { pending, move } = useMove(room);
  const playing = view.turn && you.marks.includes(view.turn) ? view.turn : null;
  const free = MARKS.find((mark) => !view.seats[mark]);
  useMoveAnnouncements(room);

  return (
    <section class="game-table felt" aria-label="Game" data-stage>
      <div class="seats">
        <Seat room={room} mark="x" />
        <p class="draws">
          <b>{view.score.draws}</b> {view.score.draws === 1 ? "draw" : "draws"}
        </p>
        <Seat room={room} mark="o" />
      </div>
      <div class="situation">
        <p role="status">{situation(view, you.marks)}</p>
        {view.move_by !== undefined && <Countdown to={view.move_by} />}
        {free && you.marks.length === 0 && <Joining room={room} />}
        {free && you.marks.length > 0 && (
          <div class="invite-nearby">
            <ShareButton url={room.url} title={INVITATION}>
              Invite
            </ShareButton>
          </div>
        )}
        {view.result && mayStartRound(room) && (
          <Button kind="primary" onClick={() => startRound(room)}>
            Rematch
          </Button>
        )}
      </div>
      {children}
      <Board cells={view.board} line={view.result?.line} playing={playing} pending={pending} onMove={move} />
    </section>
  );
}

export function mayStartRound({ you }: Room): boolean {
  return you.marks.length > 0 || !!you.host;
}

function costOf({ view, you, client }: Room): string | null {
  return costOfLeaving(view, you.marks, client.status.value === "online");
}

/** Asks first if that could be a forfeit. Gives false if the player would rather stay. */
export async function startRound(room: Room): Promise<boolean> {
  const text = costOf(room);
  if (text && !(await ask({ title: "Give up this round?", text, confirm: "Give up", danger: true }))) return false;
  await room.act({ type: "new_game", round: room.view.round }).catch(unlessStale);
  return true;
}

/** Gives up a round against another person, who would otherwise be left waiting. Gives false if the player stays. */
export async function leaveRound(room: Room): Promise<boolean> {
  return !costOf(room) || startRound(room);
}

/** `stale` means that the next round has begun, which the board shows well enough. */
function unlessStale(error: unknown): void {
  if (!(error instanceof Refused && error.code === "stale")) toast(messageOf(error), "bad");
}

/** A move shows faintly from the click until the view that holds it, however long the connection is down. */
function useMove({ view, seq, act }: Room) {
  const [sent, setSent] = useState<{ cell: number; mark: Mark; round: number; storedAt?: number }>();

  async function move(cell: number) {
    if (!view.turn) return;
    const mine = { cell, mark: view.turn, round: view.round };
    setSent(mine);
    const acted = await act({ type: "move", cell, round: view.round }).catch(unlessStale);
    setSent((last) => (last !== mine ? last : acted ? { ...mine, storedAt: acted.seq } : undefined));
  }

  const unseen = sent?.round === view.round && !view.board[sent.cell] && seq < (sent.storedAt ?? Infinity);
  return { pending: unseen ? sent : undefined, move };
}

/** Tells a screen reader where the other side has played. */
function useMoveAnnouncements({ view, you }: Room): void {
  const before = useRef(view.board);
  useEffect(() => {
    view.board.forEach((mark, cell) => {
      if (!mark || mark === before.current[cell] || you.marks.includes(mark)) return;
      announce(`${nameOf(view, mark)} played ${CELLS[cell]?.toLowerCase()}.`);
    });
    before.current = view.board;
  }, [view.board]);
}

function Seat({ room: { view, you, presence }, mark }: { room: Room; mark: Mark }) {
  const seat = view.seats[mark];
  const mine = you.marks.includes(mark);
  const online = mine || (!!seat?.player && !!presence?.online.includes(seat.player));
  const note = !seat ? "waiting" : seat.level ? LEVELS[seat.level] : mine ? "you" : online ? "online" : "away";
  return (
    <fieldset
      class={`seat seat-${mark} ${view.turn === mark ? "seat-to-move" : ""}`}
      aria-label={`Player ${mark.toUpperCase()}`}
    >
      <Sign mark={mark} />
      <b key={view.score[mark]} class="seat-score fresh">
        {view.score[mark]}
        <span class="sr-only"> won</span>
      </b>
      <bdi class="seat-name">{seat?.name ?? "Free seat"}</bdi>
      <small class={seat?.player ? `seat-note seat-${online ? "online" : "away"}` : "seat-note"}>
        {note} <BotMark player={seat?.player} />
      </small>
    </fieldset>
  );
}
