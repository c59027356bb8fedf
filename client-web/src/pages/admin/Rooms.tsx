// Finds rooms, and removes them.

import type { RoomSummary } from "@parlour/client/wire/http";
import { cards } from "../../games/cards.ts";
import { client } from "../../session/client.ts";
import { ask, Button, counted, Time, toast } from "../../ui/index.ts";
import { Finder } from "./Finder.tsx";

export function Rooms() {
  return (
    <Finder<RoomSummary> list="rooms" label="Find a room" hint="By its title, its id or its link.">
      {(rooms, reload) => (
        <ul class="entries" aria-label="Rooms">
          {rooms.map((room) => (
            <li key={room.room}>
              <div>
                <a href={`r/${room.room}`}>{room.title}</a>
                <p class="muted small">
                  {cards.get(room.game)?.name ?? room.game} · {counted(room.seq, "event")} ·{" "}
                  <Time at={room.created_at} />
                </p>
              </div>
              <Button
                kind="danger"
                size="small"
                aria-label={`Remove ${room.title}`}
                onClick={() => remove(room).then(reload)}
              >
                Remove
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Finder>
  );
}

async function remove({ room, title }: RoomSummary): Promise<void> {
  const text = "Its link stops working and its history is lost, for everyone. This cannot be undone.";
  if (!(await ask({ title: `Remove “${title}”?`, text, confirm: "Remove the room", danger: true }))) return;
  await client.http(`api/admin/rooms/${room}`, { method: "DELETE" });
  toast("The room is removed.");
}
