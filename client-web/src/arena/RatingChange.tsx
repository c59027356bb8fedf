// What a finished round did to the viewer's rating. It shows nothing for a round that was not rated.

import type { RatedRounds, RatedSeat } from "@parlour/client/wire/arena";
import { type LiveRoom, useLoad } from "../hooks/index.ts";
import { points, seenBy } from "../players/rounds.ts";
import { signed } from "../ui/signed.ts";

type Room = Pick<LiveRoom, "id" | "game" | "player" | "client">;

/** A round is rated a moment after it ends, and no message says when, or whether. So it is asked for after each pause. */
const PAUSES = [200, 1000, 3000, 10_000];

export function RatingChange({ room }: { room: Room }) {
  const seat = useLoad(() => ratedSeat(room), [room.id, room.player.id]).value;
  if (!seat) return null;
  const change = seat.change ?? 0;
  return (
    <p class="rating-change">
      <a href={`players/${seat.player}`}>Your new rating</a>: <b>{points(seat.rating)}</b>{" "}
      <span class={`badge tone-${change < 0 ? "bad" : "good"}`}>{signed(change)}</span>
    </p>
  );
}

async function ratedSeat({ id, game, player, client }: Room): Promise<RatedSeat | undefined> {
  for (const pause of PAUSES) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const { rounds } = await client.http<RatedRounds>(`api/players/${player.id}/rounds?game=${game}`);
    const round = seenBy(player.id, rounds).find(({ room }) => room === id);
    if (round) return round.own;
  }
}
