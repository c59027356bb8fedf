// The client that programs hold: one player's connection to one server.

import { type BoardState, Feeds, type Followed, type Room, type RoomState } from "./feeds.js";
import type { Game, Kind } from "./game.js";
import { call, type HttpOptions } from "./http.js";
import { newKey } from "./key.js";
import type { SocketClass } from "./link.js";
import { Refused } from "./refused.js";
import { Session, type Status, type TokenStore } from "./session.js";
import { type Readable, until } from "./store.js";
import type { TalkingRoom } from "./talk.js";
import type { MatchOptions } from "./wire/arena.js";
import type { Player, Refusal, Seq } from "./wire/basics.js";
import type { History, HistoryEntry } from "./wire/http.js";
import type { Update } from "./wire/push.js";
import type { PromptedRoom, PromptedRooms, RoomsOptions } from "./wire/reach.js";
import type { Acted, Opened } from "./wire/reply.js";
import type { Follow } from "./wire/request.js";

export interface Options {
  /** A token from an earlier visit, or a place that keeps it. Without a valid one the player is a new guest. */
  token?: string | TokenStore;
  /** Closes the client if its token is refused, now or later, where the default is to go on as a new guest. */
  keepPlayer?: boolean;
  /** Needed where there is no global one: in Node 20, pass the `ws` package's. */
  WebSocket?: SocketClass;
  /** Hears of a new name, which `player` then follows, and of changes to the site's public settings. */
  onUpdate?(update: Update): void;
}

/** Connects at once. Requests wait while the connection is down, and are sent again if it drops before their reply. */
export class Client {
  readonly status: Readable<Status>;
  readonly player: Readable<Player | null>;
  /** The `rate_limited` that a request is waiting out, if any. It is sent again by itself. */
  readonly limited: Readable<Refusal | null>;
  readonly #site: URL;
  readonly #session: Session;
  readonly #feeds: Feeds;
  #visible = true;

  /** `site` is the address of the home page, such as `https://example.org/games`. */
  constructor(site: string | URL, options: Options = {}) {
    const Socket = options.WebSocket ?? globalThis.WebSocket;
    if (!Socket) throw new TypeError("There is no WebSocket here. Pass one as the `WebSocket` option.");
    this.#site = new URL(site);
    if (!this.#site.pathname.endsWith("/")) this.#site.pathname += "/";
    const address = new URL("ws", this.#site).href.replace(/^http/, "ws");
    const tokens = typeof options.token === "object" ? options.token : inMemory(options.token ?? null);

    this.#feeds = new Feeds((request, name) =>
      this.#session.greeted ? this.#session.requests.ask(request, { once: true, lane: `feed ${name}` }) : undefined,
    );
    this.#session = new Session(() => new Socket(address), tokens, {
      greeted: () => {
        if (!this.#visible) this.#tellVisibility();
        this.#feeds.restart();
      },
      pushed: (message) => this.#feeds.pushed(message),
      updated: options.onUpdate,
      tokenRefused: (refusal) => options.keepPlayer && this.#session.close(refusal),
    });
    this.status = this.#session.status;
    this.limited = this.#session.requests.limited;
    this.player = this.#session.player;
    this.status.subscribe(() => this.#session.ending && this.#feeds.end(new Refused(this.#session.ending)));
  }

  /** Null until the first connection. */
  get token(): string | null {
    return this.#session.token;
  }

  /** The server's time, in milliseconds since 1970. */
  now(): number {
    return this.#session.now();
  }

  /** Waits until the client is online. */
  ready(): Promise<Player> {
    return until(this.status, (status) => {
      if (this.#session.ending) throw new Refused(this.#session.ending);
      return status === "online" && this.player.value;
    });
  }

  /** The guest becomes an account, and keeps their rooms. */
  async register(name: string, password: string): Promise<Player> {
    const guest = await this.ready();
    try {
      return await this.#session.signIn("register", { name, password });
    } catch (error) {
      // If only the reply was lost, the account exists and the guest's token has ended with it.
      const dropped = error instanceof Refused && error.code === "disconnected";
      if (dropped && (await this.ready()).id !== guest.id) return this.login(name, password);
      throw error;
    }
  }

  async login(name: string, password: string): Promise<Player> {
    await this.ready();
    return this.#session.signIn("login", { name, password });
  }

  /** Ends the token, and goes on as a new guest. */
  async logout(): Promise<Player> {
    await this.#session.signOut();
    return this.ready();
  }

  create<G extends Game>(game: Kind<G>, config?: G["config"], key = newKey()): Promise<Opened> {
    return this.#session.requests.ask({ type: "create", game, config, key });
  }

  /** Happens exactly once, and after this client's earlier actions in the room. It needs no `watch`. */
  act<G extends Game>(room: string, action: G["action"], key = newKey()): Promise<Acted<G["outcome"]>> {
    return this.#session.requests.ask({ type: "act", room, key, action }, { lane: `act ${room}` });
  }

  /** With `talk`, the room also has its chat and signals. */
  watch<G extends Game>(id: string, options: { talk: true }): TalkingRoom<G>;
  watch<G extends Game>(id: string, options?: { talk?: boolean }): Room<G>;
  watch<G extends Game>(id: string, { talk = false } = {}): Room<G> | TalkingRoom<G> {
    const { conversation, ...followed } = this.#feeds.watch(id, talk);
    const { state, leave } = followed as Followed<RoomState<G>>;
    const room: Room<G> = {
      id,
      state,
      leave,
      act: (action) => this.act<G>(id, action),
      until: (test = () => true) =>
        until(state, ({ snapshot, error }) => {
          if (error) throw error;
          return snapshot && Boolean(test(snapshot)) && snapshot;
        }),
    };
    if (!talk || !conversation) return room;
    return {
      ...room,
      chat: conversation.chat,
      say: (text) => this.say(id, text),
      signal: (data) => this.signal(id, data),
      onSignal: (listener) => conversation.onSignal(listener),
    };
  }

  /** Is stored exactly once, and after this client's earlier messages in the room. It needs no `watch`. */
  async say(room: string, text: string, key = newKey()): Promise<void> {
    await this.#session.requests.ask({ type: "say", room, key, text }, { lane: `say ${room}` });
  }

  /** A signal is for the moment, so one that cannot be sent now is dropped, and that is no failure. */
  async signal(room: string, data: unknown): Promise<void> {
    if (!this.#session.greeted) return;
    try {
      await this.#session.requests.ask({ type: "signal", room, data }, { once: true, impatient: true });
    } catch (error) {
      if (!(error instanceof Refused && ["disconnected", "rate_limited", "unavailable"].includes(error.code)))
        throw error;
    }
  }

  /** Says whether anyone can see what this client watches. The server alerts a player only if nobody can. */
  visibility(visible: boolean): void {
    if (visible === this.#visible) return;
    this.#visible = visible;
    if (this.#session.greeted) this.#tellVisibility();
  }

  /** A client follows a board in one size, the last that it asked for. */
  follow(board: string, size: Omit<Follow, "board"> = {}): Followed<BoardState> {
    return this.#feeds.follow({ board, ...size });
  }

  /** The player's rooms, newest first, a page at a time. With `prompted`, only those that wait for the player. */
  rooms(after?: string, { prompted }: Partial<RoomsOptions> = {}): Promise<PromptedRooms> {
    return this.#session.requests.ask({ type: "rooms", after, prompted });
  }

  async allRooms(options?: Partial<RoomsOptions>): Promise<PromptedRoom[]> {
    let page = await this.rooms(undefined, options);
    const { rooms } = page;
    while (page.next) {
      page = await this.rooms(page.next, options);
      rooms.push(...page.rooms);
    }
    return rooms;
  }

  /** Waits for opponents, rejoining the queue after a drop. Aborting leaves the queue, and fails with `cancelled`. */
  async match(game: string, options?: AbortSignal | (MatchOptions & { signal?: AbortSignal })): Promise<Opened> {
    const { signal, seats, bots } = options && "aborted" in options ? { signal: options } : (options ?? {});
    const { requests } = this.#session;
    const leave = () => requests.ask({ type: "unmatch" }, { once: true }).catch(() => {}); // So does a lost socket.
    signal?.addEventListener("abort", leave);
    try {
      return await requests.ask({ type: "match", game, seats, bots }, { signal });
    } finally {
      signal?.removeEventListener("abort", leave);
    }
  }

  /** Calls a route, such as `api/me`, with the player's token. */
  async fetch(path: string, options: HttpOptions = {}): Promise<Response> {
    if (this.status.value === "connecting") await until(this.status, (status) => status !== "connecting");
    // A leading slash means the site's own root, which may be under a path.
    const relative = path.startsWith(new URL(this.#site).pathname) ? path : path.replace(/^\/+/, "");
    return call(new URL(relative, this.#site), this.token, options);
  }

  /** The same, giving the reply's JSON, or undefined where it has no body. */
  async http<Reply>(path: string, options?: HttpOptions): Promise<Reply> {
    const text = await (await this.fetch(path, options)).text();
    return text ? JSON.parse(text) : (undefined as Reply);
  }

  /**
   * A room's whole public history, or the part after `after`. With `all` it has the entries of a game's `-latest`
   * types, among them the acts that were undone.
   */
  async history<G extends Game>(room: string, after?: Seq, { all = false } = {}): Promise<HistoryEntry<G["entry"]>[]> {
    const entries = [];
    let next = after ?? null;
    do {
      const options = [next !== null && `after=${next}`, all && "all=true"].filter(Boolean).join("&");
      const query = options && `?${options}`;
      const page: History<G["entry"]> = await this.http(`api/rooms/${encodeURIComponent(room)}/history${query}`);
      entries.push(...page.entries);
      next = page.next ?? null;
    } while (next !== null);
    return entries;
  }

  /** Tests the connection now. Call it when the device wakes or finds a network. */
  check(): void {
    this.#session.check();
  }

  /** Starts over on a new socket, with whatever token the store now holds. */
  reconnect(): void {
    this.#session.redial();
  }

  /** Fails whatever is unanswered, and lets the program exit. */
  close(): void {
    this.#session.close({ code: "closed", message: "The client is closed." });
  }

  #tellVisibility(): void {
    const request = { type: "visibility", visible: this.#visible } as const;
    this.#session.requests.ask(request, { once: true, lane: "visibility" }).catch(() => {}); // A new socket is told anew.
  }
}

function inMemory(first: string | null): TokenStore {
  let kept = first;
  return {
    load: () => kept,
    save: (token) => {
      kept = token;
    },
  };
}
