// Keeps a WebSocket open: redials with jitter, and gives up on a socket that has gone silent without closing.

import type { ServerMessage } from "./wire/push.js";

/** What the client needs of a WebSocket. The browser's fits, and so does the `ws` package's. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
}

export type SocketClass = new (url: string) => Socket;

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  /** Time for a heartbeat: send anything that the server answers. */
  beat(): void;
  lost(): void;
}

const BEAT_EVERY = 15_000;
const ANSWER_WITHIN = 8_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5_000;

type Timer = ReturnType<typeof setTimeout>;

export class Link {
  readonly #dial: () => Socket;
  readonly #listener: Listener;
  #socket: Socket | null = null;
  #open = false;
  #closed = false;
  #failures = 0;
  /** The next heartbeat, or without a socket the next attempt. */
  #next: Timer | undefined;
  #patience: Timer | undefined;

  constructor(dial: () => Socket, listener: Listener) {
    this.#dial = dial;
    this.#listener = listener;
    this.#connect();
  }

  send(text: string): void {
    if (!this.#open) return;
    this.#expectAnswer();
    this.#socket?.send(text);
  }

  /** The server has accepted this socket, so the next loss is retried quickly. */
  proven(): void {
    this.#failures = 0;
  }

  /** Stops waiting for an answer to what has been sent so far. */
  excuse(): void {
    clearTimeout(this.#patience);
    this.#patience = undefined;
  }

  /** Tests the socket now, or dials now if there is none. */
  check(): void {
    if (this.#open) this.#beat();
    else if (!this.#socket && !this.#closed) this.#connect();
  }

  /** Abandons the socket and dials again after a pause. The pause is random, so that a crowd does not return at once. */
  redial(): void {
    if (this.#closed) return;
    this.#hangUp();
    const pause = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failures++);
    this.#next = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
    this.#listener.lost();
  }

  close(): void {
    this.#closed = true;
    this.#hangUp();
  }

  #connect(): void {
    clearTimeout(this.#next);
    const socket = this.#dial();
    this.#socket = socket;
    this.#expectAnswer();
    const current = () => this.#socket === socket;
    socket.addEventListener("open", () => {
      if (!current()) return;
      this.#open = true;
      this.excuse();
      this.#next = setTimeout(() => this.#beat(), BEAT_EVERY);
      this.#listener.opened();
    });
    socket.addEventListener("message", ({ data }) => {
      if (!current()) return;
      this.excuse();
      const message = parsed(data);
      if (message) this.#listener.received(message);
      else this.redial();
    });
    for (const ending of ["close", "error"] as const) socket.addEventListener(ending, () => current() && this.redial());
  }

  #beat(): void {
    clearTimeout(this.#next);
    this.#next = setTimeout(() => this.#beat(), BEAT_EVERY);
    this.#listener.beat();
  }

  /** Some requests take long, so half way a heartbeat is sent to tell a slow answer from a dead socket. */
  #expectAnswer(): void {
    this.#patience ??= setTimeout(() => {
      this.#patience = setTimeout(() => this.redial(), ANSWER_WITHIN / 2);
      if (this.#open) this.#beat();
    }, ANSWER_WITHIN / 2);
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = null;
    this.#open = false;
    this.excuse();
    clearTimeout(this.#next);
    socket?.close();
  }
}

function parsed(data: unknown): ServerMessage | null {
  try {
    return JSON.parse(String(data));
  } catch {
    return null;
  }
}
