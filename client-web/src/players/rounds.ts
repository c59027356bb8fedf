// Rated rounds, as one of their players saw them.

import type { RatedRound, RatedSeat } from "@parlour/client/wire/arena";

export interface OwnRound extends Omit<RatedRound, "seats"> {
  own: RatedSeat;
  others: RatedSeat[];
}

export function seenBy(player: string, rounds: RatedRound[]): OwnRound[] {
  return rounds.flatMap(({ seats, ...round }) => {
    const own = seats.find((seat) => seat.player === player);
    return own ? [{ ...round, own, others: seats.filter((seat) => seat !== own) }] : [];
  });
}

/** Between two, who won. Among more, the place among those who were rated. */
export function outcome({ own, others }: OwnRound): string {
  const above = others.filter(({ place }) => place < own.place).length;
  if (others.every(({ place }) => place === own.place)) return "Drew";
  if (others.length === 1) return above === 0 ? "Won" : "Lost";
  return `Place ${above + 1} of ${others.length + 1}`;
}

/** The rating before the earliest of `rounds`, which come newest first, and then after each. */
export function course(rounds: OwnRound[]): number[] {
  const seats = rounds.map(({ own }) => own).reverse();
  const [first] = seats;
  return first ? [first.rating - (first.change ?? 0), ...seats.map(({ rating }) => rating)] : [];
}

export function points(rating: number): string {
  return Math.round(rating).toLocaleString();
}
