// Bun.serve speaking hello, create, watch and act from Parlour's protocol. `bun servers/bun.js [DATABASE]`
// `you` is sent only in the first state, which is all that the scenarios need.
import { randomBytes } from "node:crypto";
import jsonPatch from "fast-json-patch";
import { need, Refusal } from "../rules/refusal.js";
import { GAMES } from "./bun-games.js";
import { noStore, sqliteStore } from "./bun-store.js";

const KEYS_KEPT = 128;
const store = process.argv[2] ? sqliteStore(process.argv[2]) : noStore;
const rooms = new Map();
let opened = 0;

function find(id) {
  need(rooms.has(id), "no_such_room");
  return rooms.get(id);
}

const state = (room, you) =>
  JSON.stringify({ type: "state", room: room.id, game: room.kind, seq: room.seq, view: room.game.view, you });

function publish(room) {
  if (room.published === room.seq) return;
  if (server.subscriberCount(room.id)) server.publish(room.id, state(room));
  if (room.patched) {
    const ops = jsonPatch.compare(room.patched, room.game.view);
    const patch = { type: "patch", room: room.id, from: room.published, seq: room.seq, ops };
    server.publish(`${room.id}/patches`, JSON.stringify(patch));
    room.patched = structuredClone(room.game.view);
  }
  room.published = room.seq;
}

const ok = (ws, id, fields) => ws.send(JSON.stringify({ type: "ok", id, ...fields }));

const requests = {
  hello(ws, { id, protocol }) {
    need(protocol === 1, "unsupported_protocol");
    ws.data = crypto.randomUUID();
    const token = randomBytes(24).toString("base64url");
    ok(ws, id, { player: { id: ws.data, name: null, guest: true }, token, now: Date.now() });
  },

  create(ws, { id, game: kind, config }) {
    need(GAMES.has(kind), "no_such_game");
    const game = new (GAMES.get(kind))(config, ws.data);
    const room = { id: randomBytes(12).toString("base64url"), number: ++opened, kind, game, seq: 0, published: 0 };
    room.keys = new Map();
    rooms.set(room.id, room);
    store.append(room.number, 0, ws.data, "", { room: room.id, kind, config });
    store.whenStored(() => ok(ws, id, { room: room.id, url: `${server.url}r/${room.id}` }));
  },

  watch(ws, { id, room: roomId, patches }) {
    const room = find(roomId);
    store.whenStored(() => {
      publish(room);
      if (patches) room.patched ??= structuredClone(room.game.view);
      ws.subscribe(patches ? `${room.id}/patches` : room.id);
      ok(ws, id);
      ws.send(state(room, room.game.you(ws.data)));
    });
  },

  act(ws, { id, room: roomId, key, action, at }) {
    const room = find(roomId);
    need(typeof key === "string" && key.length <= 64 && action, "bad_request");
    let reply = room.keys.get(ws.data + key);
    if (!reply) {
      need(at === undefined || at === room.seq, "stale");
      const result = room.game.act(ws.data, action);
      reply = { seq: ++room.seq, result };
      room.keys.set(ws.data + key, reply);
      if (room.keys.size > KEYS_KEPT) room.keys.delete(room.keys.keys().next().value);
      store.append(room.number, room.seq, ws.data, key, { action, result });
    }
    // Corked, so that the mover's state and reply leave in one write.
    store.whenStored(() =>
      ws.cork(() => {
        publish(room);
        ok(ws, id, reply);
      }),
    );
  },
};

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch: (request) => (server.upgrade(request) ? undefined : new Response(null, { status: 404 })),
  websocket: {
    maxPayloadLength: 1 << 20,
    idleTimeout: 60,
    message(ws, text) {
      let request;
      try {
        request = JSON.parse(text);
        need(Object.hasOwn(requests, request.type), "bad_request");
        need(ws.data || request.type === "hello", "hello_first");
        requests[request.type](ws, request);
      } catch (error) {
        const code = error instanceof Refusal ? error.code : "bad_request";
        ws.send(JSON.stringify({ type: "error", id: request?.id ?? null, code, message: error.message }));
      }
    },
  },
});
console.log(`listening on http://127.0.0.1:${server.port}`);
