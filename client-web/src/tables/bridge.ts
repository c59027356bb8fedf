// The app's end of the messages with a game's page; `public/frame/parlour.js` is the other. The page is told what the
// player may see, and never their token, their id or the room's. All that it can ask of the server is to play or signal.

import { type Client, Refused, type TalkingRoom } from "@parlour/client";
import { messageOf } from "../hooks/index.ts";
import { isBotAccount } from "../session/bot-account.ts";
import { toast } from "../ui/index.ts";
import { isAway, roundSeat, roundSeats, type TableRoom } from "./table.ts";

/** In pixels: more than any game needs, and less than would trouble the browser. */
const TALLEST = 20_000;

/** What a frame needs of a room. A replay makes one from the history. */
export interface FramedRoom extends Pick<TableRoom, "game" | "view" | "you" | "presence" | "act"> {
  client: Pick<Client, "now" | "status">;
}

interface Surroundings {
  room(): FramedRoom;
  /** Without it, no signals pass either way. */
  talk?: TalkingRoom;
  onHeight(height: number): void;
  /** The page threw. */
  onError(message: string): void;
}

/** What `table.subscribe` gives the page. */
function stateOf(room: FramedRoom) {
  const { view, you } = room;
  const seats = roundSeats(view);
  return {
    view: view.game,
    you: you.game ?? null,
    seat: roundSeat(room),
    host: you.host,
    seats: seats.map(({ player, name, bot, left = false }) => ({ name, bot: bot || isBotAccount(player), left })),
    away: seats.flatMap((seat, number) => (isAway(room, seat) ? [number] : [])),
    round: view.round,
    turn: view.turn,
    moveBy: view.move_by,
    result: view.result,
  };
}

export class Bridge {
  /** Whether the page has loaded `parlour.js`. */
  greeted = false;
  readonly #frame: HTMLIFrameElement;
  readonly #around: Surroundings;
  readonly #stopSignals?: () => void;
  #told = "";
  #lastRefusal = "";

  constructor(frame: HTMLIFrameElement, around: Surroundings) {
    this.#frame = frame;
    this.#around = around;
    addEventListener("message", this.#heard);
    this.#stopSignals = around.talk?.onSignal((signal, player) => {
      const { game: data } = Object(signal);
      const seat = roundSeats(around.room().view).findIndex((seat) => seat.player === player);
      if (data !== undefined) this.#send("signal", { seat: seat < 0 ? null : seat, data });
    });
  }

  /** Tells the page how the table stands, if it would see a difference. */
  update(): void {
    if (!this.greeted) return;
    const room = this.#around.room();
    const state = stateOf(room);
    const text = JSON.stringify(state);
    if (text !== this.#told) this.#send("state", { state, clockOffset: room.client.now() - Date.now() });
    this.#told = text;
  }

  close(): void {
    removeEventListener("message", this.#heard);
    this.#stopSignals?.();
  }

  readonly #heard = ({ source, data }: MessageEvent): void => {
    if (!source || source !== this.#frame.contentWindow) return;
    const message = Object(data);
    switch (message.parlour) {
      case "hello":
        this.greeted = true;
        this.#told = "";
        this.update();
        break;
      case "play":
        this.#play(message.id, message.action);
        break;
      case "signal":
        // Under a key of its own, so that it is never taken for a reaction.
        this.#around.talk?.signal({ game: message.data }).catch((error) => console.warn(messageOf(error)));
        break;
      case "height":
        if (Number.isFinite(message.height)) this.#around.onHeight(Math.min(message.height, TALLEST));
        break;
      case "uncaught":
        if (this.#lastRefusal) toast(this.#lastRefusal, "bad");
        break;
      case "error":
        this.#around.onError(String(message.message));
        break;
    }
  };

  async #play(id: unknown, action: unknown): Promise<void> {
    try {
      await this.#around.room().act({ type: "play", action: checked(action) });
      this.#send("answer", { id });
    } catch (error) {
      this.#lastRefusal = messageOf(error);
      const code = error instanceof Refused ? error.code : "bad_request";
      this.#send("answer", { id, refusal: { code, message: this.#lastRefusal } });
    }
  }

  #send(parlour: string, fields: object): void {
    // A sandboxed page has no origin to name.
    this.#frame.contentWindow?.postMessage({ parlour, ...fields }, "*");
  }
}

/** In bytes. The server would close the socket over a larger action, and the client would then resend it for ever. */
const LARGEST_ACTION = 512 * 1024;

function checked(action: unknown): { type: string } {
  if (typeof Object(action).type !== "string") throw new Error('An action needs a type, as in {"type": "take"}.');
  const text = JSON.stringify(action);
  if (new Blob([text]).size > LARGEST_ACTION) throw new Error("This action is too large to send.");
  return JSON.parse(text);
}
