// Two-screen tic-tac-toe, shared by every peer and by the driver, which predicts each view with it.
import { need } from "./refusal.js";

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const other = (mark) => (mark === "x" ? "o" : "x");
export const opener = (round) => (round % 2 ? "x" : "o");

export const newGame = () => ({
  round: 1,
  board: Array(9).fill(null),
  turn: "x",
  result: null,
  score: { x: 0, o: 0, draws: 0 },
  previous: null,
});

export function checkMove(game, mark, cell) {
  need(Number.isInteger(cell) && cell >= 0 && cell < 9, "bad_request");
  need(mark, "not_seated");
  need(!game.result, "game_over");
  need(game.turn === mark, "not_your_turn");
  need(!game.board[cell], "cell_taken");
}

export function resultOf(board, mark) {
  const line = LINES.find((cells) => cells.every((cell) => board[cell] === mark));
  if (line) return { winner: mark, line };
  return board.every(Boolean) ? { winner: null, line: null } : null;
}

export function move(game, mark, cell) {
  checkMove(game, mark, cell);
  game.board[cell] = mark;
  game.result = resultOf(game.board, mark);
  game.turn = game.result ? null : other(mark);
  if (game.result) game.score[game.result.winner ?? "draws"] += 1;
}

export function nextRound(game) {
  game.previous = { board: game.board, result: game.result };
  game.round += 1;
  game.board = Array(9).fill(null);
  game.turn = opener(game.round);
  game.result = null;
}
