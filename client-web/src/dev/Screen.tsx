// The game as one seat, the host or the spectator sees it.

import type { Table } from "@parlour/client/games/table";
import { useRoom } from "../hooks/index.ts";
import { GameFrame } from "../tables/GameFrame.tsx";
import { awaited } from "../tables/table.ts";
import { situation } from "../tables/words.ts";
import { Countdown } from "../ui/index.ts";
import { playerOf, type Role } from "./guests.ts";

export function Screen({ who, id, onError }: { who: Role; id: string; onError(message: string): void }) {
  const { room } = useRoom<Table>(id, { talk: true, client: playerOf(who) });
  if (!room) return null;
  const { view, you } = room;
  const watcher = who === "host" ? "Host" : "Spectator";
  const label = you.seat === null ? watcher : `Seat ${you.seat}: ${view.seats[you.seat]?.name}`;
  const toMove = you.seat !== null && awaited(view).includes(you.seat);
  return (
    <section class="dev-screen" aria-label={label}>
      <div class={toMove ? "row spread dev-to-move" : "row spread"}>
        <h2>{label}</h2>
        <span>
          {situation(room)} {view.move_by !== null && <Countdown to={view.move_by} />}
        </span>
      </div>
      <GameFrame room={room} title={label} onError={onError} />
    </section>
  );
}
