// What the page says about a game, to the player who is looking.

import type { Ending, Mark, View } from "@parlour/client/games/tictactoe";

export const MARKS = ["x", "o"] as const;

export const INVITATION = "Play tic-tac-toe";

export const CELLS = [
  "Top left",
  "Top middle",
  "Top right",
  "Middle left",
  "Centre",
  "Middle right",
  "Bottom left",
  "Bottom middle",
  "Bottom right",
];

export function nameOf(view: View, mark: Mark): string {
  return view.seats[mark]?.name ?? mark.toUpperCase();
}

/** On one screen nobody is "you". */
const isYou = (marks: Mark[], mark: Mark) => marks.length === 1 && marks[0] === mark;

/**
 * Whether the latest round to end timed out before both had moved while seated together, and so did not count. A move
 * made before the other player sat down looks like any other on the board, but leaves the winner with a score of 0.
 */
export function lapsed({ score }: View, { board, result }: Pick<View, "board" | "result">): boolean {
  if (result?.reason !== "timeout" || !result.winner) return false;
  return score[result.winner] === 0 || !MARKS.every((mark) => board.includes(mark));
}

export function outcome(view: View, marks: Mark[], result: Ending | null, hasLapsed: boolean): string {
  if (!result) return "Left unfinished";
  if (!result.winner) return "It's a draw";
  if (hasLapsed) {
    const late = result.winner === "x" ? "o" : "x";
    return `${isYou(marks, late) ? "You" : nameOf(view, late)} did not move in time`;
  }
  const manner = { line: "", full: "", forfeit: " by forfeit", timeout: " on time" }[result.reason];
  return `${isYou(marks, result.winner) ? "You win" : `${nameOf(view, result.winner)} wins`}${manner}`;
}

export function situation(view: View, marks: Mark[]): string {
  if (!view.turn) return outcome(view, marks, view.result, lapsed(view, view));
  if (isYou(marks, view.turn)) return "Your turn";
  return view.seats[view.turn] ? `${nameOf(view, view.turn)}'s turn` : "Waiting for a player";
}
