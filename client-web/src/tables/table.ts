// What the pages read from a table's view.

import type { Seat, Table, View } from "@parlour/client/games/table";
import type { TableGame } from "@parlour/client/wire/library";
import type { LiveRoom } from "../hooks/index.ts";

export type TableRoom = LiveRoom<Table>;

export interface TableProps {
  room: TableRoom;
  game: TableGame;
}

/** The seats that the rules' view and the result speak of. People may have come and gone since a finished round. */
export function roundSeats(view: View): Seat[] {
  return view.played ?? view.seats;
}

/** The viewer's place among `roundSeats`. */
export function roundSeat({ view, you }: Pick<TableRoom, "view" | "you">): number | null {
  return view.played ? (you.played_as ?? null) : you.seat;
}

/** The seats that the table is waiting for. Rules without `turn` list every seat all round, which singles nobody out. */
export function awaited({ seats, turn, move_by }: View): number[] {
  return !move_by && turn.length >= seats.filter((seat) => !seat.left).length ? [] : turn;
}

export function isAway({ view, presence }: Pick<TableRoom, "view" | "presence">, { player }: Seat): boolean {
  return player !== null && !!presence?.away?.some((seat) => view.seats[seat]?.player === player);
}

export function hasFreeSeat({ seats, max_seats }: View): boolean {
  return seats.length < max_seats;
}

export function maySit({ room: { view, you, player }, game }: TableProps): boolean {
  if (you.seat !== null || you.kicked || !hasFreeSeat(view)) return false;
  // Whoever has left a round waits for the next.
  return view.phase !== "playing" || (game.joinable && !view.seats.some((seat) => seat.player === player.id));
}

/** Whether the viewer is the host of a game that gives its host something to do, as at a quiz. */
export function presents({ room, game }: TableProps): boolean {
  return room.you.host && game.host_actions.length > 0;
}

/** How many would play if the viewer, as host, started a round now. */
export function readyCount({ view, you }: TableRoom): number {
  const ready = (seat: Seat, number: number) => seat.bot || seat.rematch || number === you.seat;
  return view.phase === "lobby" ? view.seats.length : view.seats.filter(ready).length;
}
