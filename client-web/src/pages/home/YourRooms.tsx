// The rooms that this browser has opened or played in, also as an earlier guest. A newcomer sees nothing.

import type { ListedRoom, PromptedRoom, RoomList } from "@parlour/client";
import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../games/cards.ts";
import { useLoad, usePlayer, useStore } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { formerGuests } from "../../session/guests.ts";
import { loginPath } from "../../shell/router.ts";
import { Button, Countdown, Failure, Time } from "../../ui/index.ts";
import { forgetRemovedRooms } from "./guest-rooms.ts";
import { inOrder } from "./order.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import "./room-list.css";

const AT_FIRST = 6;
const MORE = 24;
/** A deadline nearer than this is counted down. */
const SOON = 3_600_000;

export function YourRooms({ prompted, cards }: { prompted: PromptedRoom[]; cards: Map<string, Card> }) {
  const player = usePlayer();
  const guests = useStore(formerGuests);
  const [wanted, setWanted] = useState(AT_FIRST);
  // A room that was joined on another device is first heard of by its prompt, and must stay once that is answered.
  const waiting = prompted.map(({ room }) => room).join();
  const own = useLoad(async () => (player ? newest(wanted + 1) : []), [player?.id, wanted, waiting]);
  useEffect(() => void forgetRemovedRooms().catch(() => {}), []); // The list as it was remembered will do.
  if (own.error) return <Failure error={own.error} retry={own.reload} />;

  const rooms = inOrder(prompted, [...(own.value ?? []), ...guests.flatMap((guest) => guest.rooms)]);
  const shown = Math.max(wanted, prompted.length);
  if (rooms.length === 0) return null;

  return (
    <section class="stack" aria-labelledby="your-rooms">
      <div class="row spread">
        <h2 id="your-rooms">Your rooms</h2>
        {player?.guest && <a href={loginPath({ signUp: true })}>Sign up to have them on any device</a>}
      </div>
      {player?.guest && (
        <p class="muted small">Only this browser remembers them, and Safari forgets after a week away.</p>
      )}
      <ul class="room-list">
        {rooms.slice(0, shown).map((listed) => (
          <RoomLink key={listed.room} {...listed} card={cards.get(listed.game)} />
        ))}
      </ul>
      {rooms.length > shown && (
        <div>
          <Button onClick={() => setWanted(shown + MORE)}>Show more rooms</Button>
        </div>
      )}
    </section>
  );
}

async function newest(count: number): Promise<ListedRoom[]> {
  let page: RoomList = await client.rooms();
  const { rooms } = page;
  while (page.next && rooms.length < count) {
    page = await client.rooms(page.next);
    rooms.push(...page.rooms);
  }
  return rooms;
}

function RoomLink({ room, card, title, joined_at, prompt, prompt_by }: PromptedRoom & { card?: Card }) {
  return (
    <li>
      <a class={prompt ? "prompted" : undefined} href={card?.oneRoom ? card.start.path : `r/${room}`}>
        <Thumbnail card={card} />
        <span>
          <b>{title}</b>
          {prompt ? (
            <small>
              <strong class="badge">{prompt}</strong> {prompt_by !== null && <Due at={prompt_by} />}
            </small>
          ) : (
            <small class="muted">
              <Time at={joined_at} />
            </small>
          )}
        </span>
      </a>
    </li>
  );
}

function Due({ at }: { at: number }) {
  const soon = at - client.now() < SOON;
  return (
    <span class="muted">
      {soon ? "within" : "by"} {soon ? <Countdown to={at} /> : <Time at={at} />}
    </span>
  );
}
