// A player's rating in one game: where it stands, its chart, and the rounds that moved it.

import type { RatedRounds, Rating } from "@parlour/client/wire/arena";
import { useState } from "preact/hooks";
import { Contestants } from "../arena/Contestants.tsx";
import { LISTED_FROM } from "../arena/ladders.ts";
import { useLoad } from "../hooks/index.ts";
import { client } from "../session/client.ts";
import { Await, Button, counted, formatTime, Panel, Table, Time } from "../ui/index.ts";
import { signed } from "../ui/signed.ts";
import { useGameTitle } from "./game-title.ts";
import { RatingChart } from "./RatingChart.tsx";
import { course, type OwnRound, outcome, points, seenBy } from "./rounds.ts";

const FIRST_SHOWN = 5;
const MORE_SHOWN = 20;

export function GameRating({ player, kind, rating }: { player: string; kind: string; rating: Rating }) {
  const title = useGameTitle(kind);
  const loaded = useLoad(async () => {
    const { rounds } = await client.http<RatedRounds>(`api/players/${player}/rounds?game=${kind}`);
    return seenBy(player, rounds);
  }, [player, kind]);
  const missing = LISTED_FROM - rating.rounds;
  return (
    <Panel
      title={title}
      actions={
        <a href={`arena/${kind}`} aria-label={`${title} arena`}>
          Arena
        </a>
      }
    >
      <p>
        <b class="rating">{points(rating.rating)}</b> ± {points(2 * rating.deviation)} after{" "}
        {counted(rating.rounds, "rated round")}.{" "}
        {missing > 0 ? `On the ladder after ${missing} more.` : `The ladder's score is ${points(rating.score)}.`}
      </p>
      <Await loaded={loaded}>
        {(rounds) =>
          rounds.length > 0 && (
            <>
              <RatingChart ratings={course(rounds)} />
              <Rounds label={`Rated rounds of ${title}`} rounds={rounds} />
            </>
          )
        }
      </Await>
    </Panel>
  );
}

function Rounds({ label, rounds }: { label: string; rounds: OwnRound[] }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <Table label={label}>
        <thead>
          <tr>
            <th>Round</th>
            <th class="number">Rating</th>
            <th>
              <span class="sr-only">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rounds.slice(0, shown).map((round) => (
            <Row key={round.number} round={round} />
          ))}
        </tbody>
      </Table>
      {rounds.length > shown && (
        <div>
          <Button size="small" onClick={() => setShown(shown + MORE_SHOWN)}>
            Show earlier rounds
          </Button>
        </div>
      )}
    </>
  );
}

function Row({ round }: { round: OwnRound }) {
  const { room, at, own, others } = round;
  const change = own.change ?? 0;
  return (
    <tr class="rated-round">
      <th scope="row">
        <b>{outcome(round)}</b> against <Contestants players={others} between=", " />
        <small>
          <Time at={at} />
        </small>
      </th>
      <td class="number">
        {points(own.rating)}
        <small class={change < 0 ? "tone-bad" : "tone-good"}>{signed(change)}</small>
      </td>
      <td class="number">
        <a href={`replay/${room}`} aria-label={`Replay the round of ${formatTime(at)}`}>
          Replay
        </a>
      </td>
    </tr>
  );
}
