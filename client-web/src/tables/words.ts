// What the pages say about a table, to whoever is looking.

import type { RoundResult, View, You } from "@parlour/client/games/table";
import { counted } from "../ui/counted.ts";
import { awaited, roundSeat, roundSeats } from "./table.ts";

type Seen = { view: View; you: You };

const AND = new Intl.ListFormat("en-GB");
/** More people than this are counted, not named. */
const MOST_NAMED = 3;

export const REMOVED = "The host removed you from this table.";

export function listed(names: string[]): string {
  return names.length > MOST_NAMED ? counted(names.length, "player") : AND.format(names);
}

export function situation(seen: Seen): string {
  const { view, you } = seen;
  if (view.phase === "lobby") return "Waiting to start";
  if (view.result) return outcome(seen, view.result);
  const turn = awaited(view);
  if (you.seat !== null && turn.includes(you.seat)) return "Your turn";
  const names = turn.map((seat) => view.seats[seat]?.name ?? "");
  if (names.length === 0) return "In play";
  return names.length === 1 ? `${names[0]}'s turn` : `Waiting for ${listed(names)}`;
}

function outcome(seen: Seen, { places, reason }: RoundResult): string {
  if (reason === "abandoned") return "The round was abandoned";
  const [seats, mine] = [roundSeats(seen.view), roundSeat(seen)];
  const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  if (places.length === 1 || winners.length === 0) return "The round is over";
  if (winners.length === places.length) return "It's a draw";
  const names = winners.filter((seat) => seat !== mine).map((seat) => seats[seat]?.name ?? "");
  if (names.length < winners.length) return names.length === 0 ? "You win" : "You share the win";
  return `${listed(names)} ${names.length === 1 ? "wins" : "win"}`;
}

const ENDINGS: Partial<Record<RoundResult["reason"], string>> = {
  resigned: "resigned",
  kicked: "had to leave",
  timeout: "ran out of time",
};

/** Why the round ended, where the rules did not end it. */
export function ending(seen: Seen): string | null {
  const { result } = seen.view;
  const what = result && ENDINGS[result.reason];
  if (!result || !what) return null;
  const [last, mine] = [Math.max(...result.places), roundSeat(seen)];
  const names = roundSeats(seen.view).flatMap(({ name }, seat) =>
    result.places[seat] === last ? [seat === mine ? "You" : name] : [],
  );
  return `${names.length === 1 ? names[0] : "A player"} ${what}.`;
}

const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
] as const;

/** "45 seconds", or "2 days". */
export function duration(seconds: number): string {
  const [size, unit] = UNITS.find(([size]) => seconds % size === 0) ?? [1, "second"];
  return counted(seconds / size, unit);
}
