// The games that the Bun server hosts. Each has `view`, `you(player)` and `act(player, action)`.
import { need } from "../rules/refusal.js";
import { Sweepstake } from "../rules/sweepstake.js";
import { move, newGame, nextRound } from "../rules/tictactoe.js";

class TicTacToe {
  constructor(_config, creator) {
    this.view = { ...newGame(), seats: { x: { player: creator, name: "Guest A" }, o: null } };
  }

  you(player) {
    const mark = this.#markOf(player);
    return { marks: mark ? [mark] : [] };
  }

  act(player, action) {
    const mark = this.#markOf(player);
    if (action.type === "move") {
      move(this.view, mark, action.cell);
    } else if (action.type === "new_game") {
      need(mark, "not_seated");
      nextRound(this.view);
    } else {
      need(action.type === "join", "bad_request");
      need(mark || !this.view.seats.o, "seat_taken");
      if (!mark) this.view.seats.o = { player, name: "Guest B" };
    }
  }

  #markOf(player) {
    const { x, o } = this.view.seats;
    if (x.player === player) return "x";
    return o?.player === player ? "o" : null;
  }
}

export const GAMES = new Map([
  ["tictactoe", TicTacToe],
  ["sweepstake", Sweepstake],
]);
