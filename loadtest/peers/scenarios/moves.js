import { setTimeout as sleep } from "node:timers/promises";
import { many } from "../driver/many.js";
import { Table } from "../driver/table.js";

const ROOMS = 500;
const WARM_UP_MS = 4000;
const MEASURE_MS = 6000;

export const title = `${ROOMS} rooms, each moving as soon as the opponent has seen the last move`;
export const columns = {
  cpu_us_per_move: "CPU µs/move",
  moves_per_s: "moves/s",
  server_busy: "server busy %",
  driver_busy: "driver busy %",
  rss_mib: "RSS MiB",
};

async function measure(server, client) {
  const tables = await many(ROOMS, (index) => Table.open(server, client, index));
  const counts = tables.map(() => 0);
  tables.forEach((table, index) => {
    table.play(function seen() {
      counts[index] += 1;
      table.play(seen);
    });
  });

  function sample() {
    const { user, system } = process.cpuUsage();
    return {
      counts: [...counts],
      us: performance.now() * 1000,
      server: server.cpuMicroseconds(),
      driver: user + system,
    };
  }
  await sleep(WARM_UP_MS);
  const start = sample();
  await sleep(MEASURE_MS);
  const end = sample();

  const played = end.counts.map((count, index) => count - start.counts[index]);
  if (played.includes(0)) throw new Error("a room stalled: its opponent never saw the predicted view");
  const moves = played.reduce((sum, count) => sum + count);
  const spent = (key) => end[key] - start[key];
  return {
    cpu_us_per_move: spent("server") / moves,
    moves_per_s: (moves / spent("us")) * 1e6,
    server_busy: (spent("server") / spent("us")) * 100,
    driver_busy: (spent("driver") / spent("us")) * 100,
    rss_mib: server.residentKiB() / 1024,
  };
}

export const parts = [measure];
