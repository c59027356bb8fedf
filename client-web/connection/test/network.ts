// A stand-in for the network, whose server end each test plays by hand. tests/browser/ runs the client on a real server.

import { Client, type Options, type Socket } from "@parlour/client";
import { afterEach, beforeEach, vi } from "vitest";

export type Frame = { type: string; id: number } & Record<string, unknown>;

export class FakeSocket implements Socket {
  static dialled: FakeSocket[] = [];
  readonly sent: Frame[] = [];
  readonly url: string;
  closed = false;
  readonly #events = new EventTarget();

  constructor(url: string) {
    this.url = url;
    FakeSocket.dialled.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.closed = true;
  }

  addEventListener(type: string, listener: (event: MessageEvent) => void): void {
    this.#events.addEventListener(type, listener as EventListener);
  }

  fire(type: "open" | "close"): void {
    this.#events.dispatchEvent(new Event(type));
  }

  push(message: object): void {
    this.#events.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  all(type: string): Frame[] {
    return this.sent.filter((frame) => frame.type === type);
  }

  /** Accepts the latest request of a type. */
  ok(type: string, fields: object = {}): void {
    this.push({ type: "ok", id: this.all(type).at(-1)?.id, ...fields });
  }

  refuse(type: string, code: string, fields: object = {}): void {
    this.push({ type: "error", id: this.all(type).at(-1)?.id, code, message: code, ...fields });
  }

  greet(id = "ada", now = Date.now()): this {
    this.fire("open");
    this.ok("hello", welcome(id, now));
    return this;
  }
}

export function welcome(id: string, now = Date.now()) {
  return { player: { id, name: null, guest: true }, token: `token-${id}`, now };
}

export function connect(options: Options = {}): [Client, FakeSocket] {
  const client = new Client("https://example.org/games", { ...options, WebSocket: FakeSocket });
  return [client, FakeSocket.dialled.at(-1) as FakeSocket];
}

/** Lets time pass until the client dials again. */
export async function redialled(): Promise<FakeSocket> {
  const before = FakeSocket.dialled.length;
  for (let timers = 0; timers < 20; timers++) {
    await vi.advanceTimersToNextTimerAsync();
    if (FakeSocket.dialled.length > before) return FakeSocket.dialled.at(-1) as FakeSocket;
  }
  throw new Error("The client did not dial again.");
}

export function useFakeNetwork(): void {
  beforeEach(() => {
    vi.useFakeTimers();
    FakeSocket.dialled = [];
  });
  afterEach(() => void vi.useRealTimers());
}
