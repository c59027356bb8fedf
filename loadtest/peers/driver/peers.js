// Each server: how to start it in a scratch folder, which client speaks to it, and which scenarios it sits out.
import { join } from "node:path";

const here = (path) => join(import.meta.dirname, "..", path);
const bun = [here("node_modules/.bin/bun"), here("servers/bun.js")];

export const PEERS = {
  parlour: {
    client: "parlour",
    command: (dir, binary) => [
      binary,
      "serve",
      "--listen",
      "127.0.0.1:0",
      "--database",
      `sqlite://${dir}/p.db`,
      "--no-rate-limits",
    ],
  },
  "parlour-js": {
    client: "parlour-js",
    command: (dir, binary) => {
      const script =
        '"$0" game add "$1" --database "$2" && exec "$0" serve --listen 127.0.0.1:0 --database "$2" --no-rate-limits';
      return ["sh", "-c", script, binary, here("servers/parlour-js"), `sqlite://${dir}/p.db`];
    },
    skips: ["lobby", "idle"],
    onRequest: true,
  },
  "bun-sqlite": { client: "parlour", command: (dir) => [...bun, `${dir}/p.db`] },
  bun: { client: "parlour", command: () => bun },
  colyseus: { client: "colyseus", command: () => [process.execPath, here("servers/colyseus.js")] },
  boardgameio: {
    client: "boardgameio",
    command: () => [process.execPath, here("servers/boardgameio.js")],
    skips: ["lobby", "idle"],
  },
};
