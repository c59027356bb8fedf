// Requests that await their reply. Each is sent again after a lost socket or a "try later", but never as another player.

import { Refused } from "./refused.js";
import { Store } from "./store.js";
import type { MatchOptions } from "./wire/arena.js";
import type { PlayerId, Refusal } from "./wire/basics.js";
import type { ServerMessage } from "./wire/push.js";
import type { RoomsOptions } from "./wire/reach.js";
import type { ClientMessage, LaterMessage, Match, Rooms, Watch } from "./wire/request.js";
import type { WatchOptions } from "./wire/talk.js";

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
export type Request =
  | WithoutId<ClientMessage | LaterMessage>
  | ({ type: "watch" } & Watch & Partial<WatchOptions>)
  | ({ type: "match" } & Match & MatchOptions)
  | ({ type: "rooms" } & Rooms & Partial<RoomsOptions>);

export interface Handling {
  /** Fail with `disconnected` if the socket is lost, where the default is to send it again. */
  once?: boolean;
  /** Fail on `rate_limited` and `unavailable`, where the default is to wait and send it again. */
  impatient?: boolean;
  /** Requests of one lane go one at a time, which keeps their order across retries. */
  lane?: string;
  signal?: AbortSignal;
}

interface Pending extends Handling {
  body: string;
  /** Who asked; null until the first greeting tells. */
  player: PlayerId | null;
  /** The id under which it is on the wire. */
  id?: number;
  retry?: ReturnType<typeof setTimeout>;
  /** The limit that it is waiting out. */
  limit?: Refusal;
  resolve(reply: never): void;
  reject(error: Refused): void;
}

const MOST_PENDING = 1_000;
const LARGEST_MESSAGE = 2 ** 20 - 32;

export class Requests {
  readonly limited = new Store<Refusal | null>(null);
  readonly #send: (text: string) => void;
  /** In the order asked. */
  readonly #pending = new Set<Pending>();
  #nextId = 1;
  #player: PlayerId | null = null;
  #online = false;
  #ended: Refusal | null = null;

  constructor(send: (text: string) => void) {
    this.#send = send;
  }

  ask<Reply>(request: Request, handling: Handling = {}): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const body = JSON.stringify(request);
      const refusal = this.#ended ?? this.#overLimit(body);
      if (refusal) return reject(new Refused(refusal));
      const pending: Pending = { ...handling, body, player: this.#player, resolve, reject };
      const cancel = () => this.#fail(pending, { code: "cancelled", message: "The request was cancelled." });
      if (handling.signal?.aborted) return cancel();
      handling.signal?.addEventListener("abort", cancel, { once: true });
      this.#pending.add(pending);
      this.#flush();
    });
  }

  answered(reply: Extract<ServerMessage, { type: "ok" | "error" }>): void {
    const pending = [...this.#pending].find(({ id }) => id === reply.id);
    if (!pending) return;
    if (reply.type === "ok") {
      this.#pending.delete(pending);
      pending.resolve(reply as never);
    } else if (!pending.impatient && (reply.code === "rate_limited" || reply.code === "unavailable")) {
      pending.id = undefined;
      pending.limit = reply.code === "rate_limited" ? reply : undefined;
      pending.retry = setTimeout(() => this.#retry(pending), (reply.retry_after ?? 500) * (1 + Math.random() / 2));
    } else {
      this.#fail(pending, reply);
    }
    this.#flush();
  }

  /** The socket now speaks for `player`: sends what they asked, and fails what anyone else did. */
  resume(player: PlayerId): void {
    this.#player = player;
    this.#online = true;
    for (const pending of this.#pending) {
      pending.player ??= player;
      if (pending.player !== player) {
        this.#fail(pending, { code: "signed_out", message: "You were signed out before that was confirmed." });
      }
    }
    this.#flush();
  }

  /** Holds new requests back, while it is unsure for whom the socket speaks. */
  hold(): void {
    this.#online = false;
  }

  lost(): void {
    this.hold();
    for (const pending of this.#pending) {
      pending.id = undefined;
      if (pending.once) this.#fail(pending, { code: "disconnected", message: "The connection dropped. Try again." });
    }
  }

  end(refusal: Refusal): void {
    this.#ended = refusal;
    for (const pending of this.#pending) this.#fail(pending, refusal);
  }

  /** The server closes the socket on an oversized message, which would then be resent for ever. */
  #overLimit(body: string): Refusal | null {
    if (this.#pending.size >= MOST_PENDING) return { code: "rate_limited", message: "Too many requests are waiting." };
    if (body.length * 3 > LARGEST_MESSAGE && new TextEncoder().encode(body).length > LARGEST_MESSAGE) {
      return { code: "too_large", message: "That is more than the 1 MiB that one request can hold." };
    }
    return null;
  }

  #retry(pending: Pending): void {
    pending.retry = undefined;
    this.#flush();
  }

  #fail(pending: Pending, refusal: Refusal): void {
    clearTimeout(pending.retry);
    this.#pending.delete(pending);
    pending.reject(new Refused(refusal));
    this.#showLimit();
  }

  #showLimit(): void {
    const limit = [...this.#pending].find(({ limit }) => limit)?.limit ?? null;
    if (limit !== this.limited.value) this.limited.set(limit);
  }

  #flush(): void {
    this.#showLimit();
    if (!this.#online) return;
    const busy = new Set<string>();
    for (const pending of this.#pending) {
      if (pending.lane !== undefined) {
        if (busy.has(pending.lane)) continue;
        busy.add(pending.lane);
      }
      if (pending.id !== undefined || pending.retry !== undefined) continue;
      pending.id = this.#nextId++;
      this.#send(`{"id":${pending.id},${pending.body.slice(1)}`);
    }
  }
}
