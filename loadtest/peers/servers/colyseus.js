// Colyseus on its `ws` transport. Every accepted action is broadcast at once, not at the 50 ms tick.
import { Room, Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { need, Refusal } from "../rules/refusal.js";
import { Sweepstake } from "../rules/sweepstake.js";
import { checkMove, opener, other, resultOf } from "../rules/tictactoe.js";
import { Lobby, Pick, Result, Round, Runner, Seat, Table } from "./colyseus-state.js";

class PromptRoom extends Room {
  // Not null: that would start a 60 Hz clock timer in every room.
  patchRate = 3_600_000;

  /** A room allocates two buffers of `bytes` when its state is set; the default of 16 KiB would waste memory. */
  start(state, bytes) {
    Encoder.BUFFER_SIZE = bytes;
    this.state = state;
  }

  onAction(type, apply) {
    this.onMessage(type, (client, message) => {
      try {
        apply(client.sessionId, message);
        this.broadcastPatch();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        client.send("refused", error.code);
      }
    });
  }
}

class TableRoom extends PromptRoom {
  maxClients = 2;
  marks = new Map();

  onCreate() {
    this.start(new Table({ round: 1, turn: "x", board: Array(9).fill(""), winsX: 0, winsO: 0, draws: 0 }), 1024);
    this.onAction("move", (player, { cell }) => this.move(this.marks.get(player), cell));
    this.onAction("new_game", (player) => this.nextRound(this.marks.get(player)));
  }

  onJoin({ sessionId }) {
    const mark = this.state.seats.has("x") ? "o" : "x";
    this.marks.set(sessionId, mark);
    this.state.seats.set(mark, new Seat({ player: sessionId, name: mark === "x" ? "Guest A" : "Guest B" }));
    this.broadcastPatch();
  }

  move(mark, cell) {
    const { state } = this;
    checkMove(state, mark, cell);
    state.board[cell] = mark;
    const result = resultOf([...state.board], mark);
    state.turn = result ? "" : other(mark);
    if (!result) return;
    state.result = new Result({ winner: result.winner ?? "", line: [...(result.line ?? [])] });
    state[{ x: "winsX", o: "winsO" }[result.winner] ?? "draws"] += 1;
  }

  nextRound(mark) {
    const { state } = this;
    need(mark, "not_seated");
    state.previous = new Round({ board: [...state.board], result: state.result });
    state.result = undefined;
    state.round += 1;
    state.turn = opener(state.round);
    for (let cell = 0; cell < 9; cell++) state.board[cell] = "";
  }
}

class LobbyRoom extends PromptRoom {
  onCreate(config) {
    this.game = new Sweepstake(config, "organiser");
    const { runners, fair, result, ...fields } = this.game.view;
    this.start(new Lobby({ ...fields, spinning: [], commitment: fair.commitment }), 16 * 1024);
    for (const { info, picks, ...runner } of runners) {
      this.state.runners.push(new Runner({ ...runner, info: new Map(Object.entries(info)) }));
    }
    this.onMessage("invite", (client) => {
      if (client === this.clients[0]) client.send("invite", this.game.you("organiser").invite);
    });
    this.onAction("act", (player, action) => this.act(player, action));
  }

  act(player, action) {
    const { state } = this;
    const { view } = this.game;
    const drawn = this.game.act(player, action);
    if (action.type === "spin") state.spinning.push(view.spinning.at(-1));
    if (!drawn) return;
    const { proof, ...pick } = view.runners[drawn.runner].picks[0];
    state.runners[drawn.runner].picks.push(new Pick({ ...pick, ...proof }));
    state.spinning.splice(state.spinning.indexOf(pick.name), 1);
    state.chosen = view.chosen;
    state.remaining = view.remaining;
  }
}

// The default pings every socket every 3 s, which would be charged to the moves.
const transport = new WebSocketTransport({ pingInterval: 30_000, maxPayload: 1 << 20 });
const server = new Server({ transport, greet: false });
server.define("tictactoe", TableRoom);
server.define("sweepstake", LobbyRoom);
await server.listen(0, "127.0.0.1");
console.log(`listening on http://127.0.0.1:${transport.server.address().port}`);
