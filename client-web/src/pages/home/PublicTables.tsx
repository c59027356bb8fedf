// The tables that anyone may join. It shows nothing while there are none.

import type { OpenTables } from "@parlour/client/wire/library";
import { useState } from "preact/hooks";
import type { Card } from "../../games/cards.ts";
import { usePoll } from "../../hooks/poll.ts";
import { client } from "../../session/client.ts";
import { Button } from "../../ui/index.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import "./room-list.css";

const AT_FIRST = 6;
const ASK_EVERY = 5000;

export function PublicTables({ cards }: { cards: Map<string, Card> }) {
  const [all, setAll] = useState(false);
  const tables = usePoll(listTables, [], ASK_EVERY).value?.tables ?? [];
  if (tables.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="open-tables">
      <h2 id="open-tables">Open tables</h2>
      <ul class="room-list">
        {tables.slice(0, all ? undefined : AT_FIRST).map(({ room, game, title, seated, seats }) => (
          <li key={room}>
            <a href={`r/${room}`}>
              <Thumbnail card={cards.get(game)} />
              <span>
                <b>{title}</b>
                <small class="muted">
                  {seated} of {seats} seats taken
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {!all && tables.length > AT_FIRST && (
        <div>
          <Button onClick={() => setAll(true)}>Show more tables</Button>
        </div>
      )}
    </section>
  );
}

/** It asks nothing of a server that is known to be down, or for a tab that nobody sees. */
async function listTables(): Promise<OpenTables> {
  if (document.hidden || client.status.value === "offline") throw new Error("Not now.");
  return client.http<OpenTables>("api/tables");
}
