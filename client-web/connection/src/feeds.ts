// The rooms and boards that a client follows, kept current through pushes and asked for again on each new socket.

import type { Game, Kind } from "./game.js";
import { patched } from "./patch.js";
import { Refused } from "./refused.js";
import type { Request } from "./requests.js";
import { type Readable, Store } from "./store.js";
import { Conversation } from "./talk.js";
import type { Seq, Timestamp } from "./wire/basics.js";
import type { Board, Patch, ServerMessage, Presence as Watchers, YouPatch } from "./wire/push.js";
import type { Acted } from "./wire/reply.js";
import type { Follow } from "./wire/request.js";
import type { Talk } from "./wire/talk.js";

export interface Snapshot<G extends Game = Game> {
  game: Kind<G>;
  seq: Seq;
  view: G["view"];
  you: G["you"];
}

export interface Presence extends Watchers {
  /** At a table, the seats that have had no socket for ten seconds. */
  away?: number[];
}

export interface RoomState<G extends Game = Game> {
  /** Missing until the first state arrives. It is kept while the connection is down. */
  snapshot?: Snapshot<G>;
  presence?: Presence;
  /** By name, as of the last countdown. */
  deadlines?: Record<string, Timestamp>;
  /** Why the room cannot be watched. */
  error?: Refused;
}

export interface BoardState {
  board?: Board;
  error?: Refused;
}

export interface Followed<State> {
  readonly state: Readable<State>;
  /** Stops following. Several handles may share one room or board; the last to leave tells the server. */
  leave(): void;
}

export interface Room<G extends Game = Game> extends Followed<RoomState<G>> {
  readonly id: string;
  /** Resolves once the action is stored. The view that shows it may come before or after. */
  act(action: G["action"]): Promise<Acted<G["outcome"]>>;
  /** Waits for a snapshot that passes `test`, by default for any. */
  until(test?: (snapshot: Snapshot<G>) => unknown): Promise<Snapshot<G>>;
}

type Failing = { error?: Refused };

interface Feed<State> {
  state: Store<State>;
  start: Request;
  holders: number;
  /** Of a room, from when one holder asks for talk until the last leaves. */
  conversation?: Conversation;
}

/** Sends a request on the present socket only, or nothing where there is none. */
type Send = (request: Request, lane: string) => Promise<unknown> | undefined;

export class Feeds {
  readonly #send: Send;
  readonly #rooms = new Map<string, Feed<RoomState>>();
  readonly #boards = new Map<string, Feed<BoardState>>();
  #ended: Refused | null = null;

  constructor(send: Send) {
    this.#send = send;
  }

  watch(room: string, talk: boolean): Followed<RoomState> & { conversation?: Conversation } {
    const conversation = this.#rooms.get(room)?.conversation ?? (talk ? new Conversation() : undefined);
    const start: Request = { type: "watch", room, patches: true, you_patches: true, talk: conversation && true };
    const followed = this.#hold(this.#rooms, room, start, { type: "unwatch", room });
    (this.#rooms.get(room) as Feed<RoomState>).conversation = conversation;
    return { ...followed, conversation };
  }

  follow(follow: Follow): Followed<BoardState> {
    const { board } = follow;
    return this.#hold(this.#boards, board, { type: "follow", ...follow }, { type: "unfollow", board });
  }

  restart(): void {
    for (const [name, feed] of this.#rooms) {
      feed.conversation?.interrupted();
      this.#start(name, feed);
    }
    for (const [name, feed] of this.#boards) this.#start(name, feed);
  }

  end(error: Refused): void {
    this.#ended = error;
    for (const { state } of [...this.#rooms.values(), ...this.#boards.values()]) state.set({ error });
  }

  pushed(message: ServerMessage | Talk): void {
    if (message.type === "board") this.#boards.get(message.board)?.state.set({ board: message });
    const feed = "room" in message && this.#rooms.get(message.room);
    if (!feed) return;
    const update = (change: RoomState) => feed.state.set({ ...feed.state.value, ...change });
    const { snapshot } = feed.state.value;

    if (message.type === "state") {
      const { game, seq, view } = message;
      update({ snapshot: { game, seq, view, you: "you" in message ? message.you : snapshot?.you }, error: undefined });
    } else if (message.type === "patch") {
      const next = snapshot && advanced(snapshot, message);
      if (next) update({ snapshot: next });
      else this.#start(message.room, feed);
    } else if (message.type === "presence") {
      update({ presence: message });
    } else if (message.type === "countdown") {
      update({ deadlines: message.deadlines });
    } else if (message.type === "chat" || message.type === "signal") {
      feed.conversation?.pushed(message);
    } else if (message.type === "gone") {
      feed.state.set({ error: new Refused({ code: "no_such_room", message: "This room has been removed." }) });
    }
  }

  #hold<State extends Failing>(feeds: Map<string, Feed<State>>, name: string, start: Request, stop: Request) {
    const feed: Feed<State> = feeds.get(name) ?? {
      state: new Store((this.#ended ? { error: this.#ended } : {}) as State),
      start,
      holders: 0,
    };
    feeds.set(name, feed);
    if (feed.holders++ === 0 || JSON.stringify(start) !== JSON.stringify(feed.start)) {
      feed.start = start;
      this.#start(name, feed);
    }
    let held = true;
    const leave = () => {
      if (held && --feed.holders === 0) {
        feeds.delete(name);
        this.#send(stop, name)?.catch(() => {}); // A lost socket follows nothing anyway.
      }
      held = false;
    };
    return { state: feed.state, leave };
  }

  #start<State extends Failing>(name: string, feed: Feed<State>): void {
    this.#send(feed.start, name)?.catch((error: Refused) => {
      if (error.code !== "disconnected" && error.code !== "signed_out") feed.state.set({ error } as State);
    });
  }
}

/** Null where the patch does not fit, and the whole view must be fetched again. */
function advanced(snapshot: Snapshot, patch: Patch & YouPatch): Snapshot | null {
  if (patch.from !== snapshot.seq) return null;
  try {
    const you = "you" in patch ? patch.you : patched(snapshot.you, patch.you_ops ?? []);
    return { game: snapshot.game, seq: patch.seq, view: patched(snapshot.view, patch.ops), you };
  } catch {
    return null;
  }
}
