// Plays one game of tic-tac-toe against whoever else is waiting: `npm start --prefix examples/bots [URL]`.

import { Client, Refused } from "@parlour/client";
import type { TicTacToe } from "@parlour/client/games/tictactoe";
import { WebSocket } from "ws";

/** The centre, then the corners, then the edges. */
const FAVOURITES = [4, 0, 2, 6, 8, 1, 3, 5, 7];

const client = new Client(process.argv[2] ?? "http://127.0.0.1:8080", { WebSocket });
await client.ready();
console.log("Waiting for an opponent");
const opened = await client.match("tictactoe");
console.log(`Playing at ${opened.url}`);

const room = client.watch<TicTacToe>(opened.room);
let seen = -1;
while (true) {
  const { seq, view, you } = await room.until((now) => now.seq > seen);
  const me = you.marks[0];
  seen = seq;
  if (view.result) {
    const { winner } = view.result;
    console.log(`Result: ${winner === null ? "drawn" : winner === me ? "won" : "lost"}`);
    break;
  }
  const cell = FAVOURITES.find((index) => view.board[index] === null);
  if (view.turn === me && cell !== undefined) {
    // A refusal means that the game has moved on, and the next state will show how.
    await room.act({ type: "move", cell, round: view.round }).catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
  }
}
client.close();
