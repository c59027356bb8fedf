// The home page: the site's welcome, the visitor's rooms, the open tables and the games.

import "./cards.css";
import { useEffect } from "preact/hooks";
import { type Card, cards } from "../../games/cards.ts";
import { useStore, useTitle } from "../../hooks/index.ts";
import { followPrompts, prompted } from "../../reach/prompts.ts";
import { site } from "../../session/site.ts";
import { useTableCards } from "../../tables/cards.tsx";
import { LinkButton } from "../../ui/index.ts";
import { CodeBox } from "./CodeBox.tsx";
import { Doorway } from "./Doorway.tsx";
import { PublicTables } from "./PublicTables.tsx";
import { YourRooms } from "./YourRooms.tsx";
import "./hero.css";

const WELCOME = "Open a room, share its link, and everyone sees each move as it happens. Friends need no account.";

export function Home() {
  const { welcome = WELCOME } = useStore(site);
  const waiting = useStore(prompted);
  const tables = useTableCards();
  const all = new Map([...cards, ...(tables ?? [])]);
  useEffect(followPrompts, []);
  useTitle(null, waiting.length);
  return (
    <>
      <div class="hero felt">
        <div class="hero-words">
          <h1>
            Come in. <em>There's a game on.</em>
          </h1>
          <p>{welcome}</p>
          <div class="hero-ways">
            <LinkButton kind="primary" size="large" href="new/tictactoe?friend">
              Challenge a friend
            </LinkButton>
            <CodeBox />
          </div>
        </div>
        <Doorway />
      </div>
      <div class="page">
        <YourRooms prompted={waiting} cards={all} />
        <PublicTables cards={all} />
        <h2>Pick a game</h2>
        <ul class="cards">
          {/* All at once, so that no card moves under a finger. */}
          {tables && [...all].map(([kind, card]) => <GameCard key={kind} {...card} />)}
        </ul>
      </div>
    </>
  );
}

function GameCard({ name, players, blurb, colour, Art, start, sample }: Card) {
  return (
    <li class="card">
      <svg viewBox="0 0 240 120" style={{ background: colour }} aria-hidden="true">
        <Art />
      </svg>
      <div class="row spread">
        <h3>{name}</h3>
        <span class="badge">{players}</span>
      </div>
      <p class="muted">{blurb}</p>
      <div class="row">
        <LinkButton kind="primary" href={start.path} aria-label={`${start.label}: ${name}`}>
          {start.label}
        </LinkButton>
        {sample && (
          <LinkButton href={sample.path} aria-label={`${sample.label}: ${name}`}>
            {sample.label}
          </LinkButton>
        )}
      </div>
    </li>
  );
}
