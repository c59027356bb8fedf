// Who is at the table, from two people to a hall of them.

import type { Seat } from "@parlour/client/games/table";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BotMark } from "../ui/BotMark.tsx";
import { ask, Button } from "../ui/index.ts";
import { awaited, isAway, type TableProps, type TableRoom } from "./table.ts";

/** Above this many the seats are small, and only the lobby shows them all unasked. */
const FEW = 8;

export function Seats({ room }: TableProps) {
  const { view, you } = room;
  const [all, setAll] = useState(false);
  const crowd = view.seats.length > FEW;
  const lobby = view.phase === "lobby";
  const seats = [...view.seats.entries()].filter(([number]) => all || lobby || number < FEW || number === you.seat);
  const free = lobby && view.max_seats <= FEW ? view.max_seats - view.seats.length : 0;
  if (seats.length + free === 0) return null;
  return (
    <>
      <ul class={crowd ? "table-seats table-crowd" : "table-seats"} aria-label="Seats">
        {seats.map(([number, seat]) => (
          <SeatItem key={seat.player ?? seat.name} room={room} seat={seat} number={number} />
        ))}
        {Array.from({ length: free }, (_, number) => (
          <li key={number} class="table-seat-free">
            Free seat
          </li>
        ))}
      </ul>
      {crowd && !lobby && (
        <div>
          <Button size="small" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${view.seats.length}`}
          </Button>
        </div>
      )}
    </>
  );
}

function SeatItem({ room, seat, number }: { room: TableRoom; seat: Seat; number: number }) {
  const { view, you } = room;
  const playing = view.phase === "playing";
  // The seats may move up, or this one be given up, while the question is open.
  const place = useRef<number | null>(null);
  useLayoutEffect(() => {
    place.current = number;
    return () => {
      place.current = null;
    };
  }, [number]);

  async function kick() {
    const text = seat.bot
      ? "It takes no further part in this round."
      : "They cannot sit at this table again, but can still watch.";
    const question = { title: `Remove ${seat.name}?`, text, confirm: "Remove", danger: true };
    if ((playing || !seat.bot) && !(await ask(question))) return;
    if (place.current !== null) await room.act({ type: "kick", seat: place.current });
  }

  const toMove = awaited(view).includes(number);
  const out = playing && seat.left;
  const notes = [
    number === you.seat && "you",
    seat.bot && "bot",
    out && "left",
    !out && isAway(room, seat) && "away",
    view.phase === "finished" && seat.rematch && "ready",
  ].filter(Boolean);
  return (
    <li class={toMove ? "table-seat-to-move" : undefined}>
      <bdi>{seat.name}</bdi>
      <BotMark player={seat.player} />
      {toMove && <span class="sr-only">to move</span>}
      {notes.length > 0 && <small>{notes.join(", ")}</small>}
      {you.host && number !== you.seat && !out && (
        <Button kind="quiet" size="small" icon="close" aria-label={`Remove ${seat.name}`} onClick={kick} />
      )}
    </li>
  );
}
