import { many } from "../driver/many.js";
import { percentile } from "../driver/report.js";
import { Table } from "../driver/table.js";

const ROOMS = 500;
const RATE = 2000;
const WARM_UP = 4 * RATE;
const MEASURED = 6 * RATE;
const GRACE_MS = 1000;

export const title = `${ROOMS} rooms at ${RATE} moves/s, from when a move was due until the opponent sees it`;
export const columns = { p50_ms: "p50 ms", p99_ms: "p99 ms", cpu_us_per_move: "CPU µs/move", moves_per_s: "moves/s" };
// A small young generation keeps the driver's own pauses near 0.2 ms; a large one puts 5 ms into every p99.
export const nodeFlags = ["--expose-gc", "--single-threaded-gc", "--max-semi-space-size=1"];

/** Calls `step` on every turn of the event loop until it returns true. Timers are too coarse for this schedule. */
function spin(step) {
  return new Promise(function turn(resolve) {
    if (step()) resolve();
    else setImmediate(turn, resolve);
  });
}

async function measure(server, client) {
  const tables = await many(ROOMS, (index) => Table.open(server, client, index));
  const backlogs = tables.map(() => []);
  const latencies = [];
  let seen = 0;
  gc();
  const origin = performance.now();
  const dueAt = (slot) => origin + (slot * 1000) / RATE;

  // A move that falls due while its room is still waiting goes late, and the delay counts.
  function playNext(room) {
    if (tables[room].busy || backlogs[room].length === 0) return;
    const slot = backlogs[room].shift();
    tables[room].play(() => {
      seen += 1;
      if (slot >= WARM_UP) latencies.push(performance.now() - dueAt(slot));
      playNext(room);
    });
  }

  let slot = 0;
  async function playUntil(last) {
    await spin(() => {
      for (; slot < last && dueAt(slot) <= performance.now(); slot++) {
        backlogs[slot % ROOMS].push(slot);
        playNext(slot % ROOMS);
      }
      return slot === last;
    });
    return { seen, ms: performance.now(), cpu: server.cpuMicroseconds() };
  }
  const start = await playUntil(WARM_UP);
  const end = await playUntil(WARM_UP + MEASURED);
  await spin(() => latencies.length === MEASURED || performance.now() > end.ms + GRACE_MS);

  const moves = end.seen - start.seen;
  const figures = { cpu_us_per_move: (end.cpu - start.cpu) / moves, moves_per_s: (moves / (end.ms - start.ms)) * 1000 };
  if (latencies.length < MEASURED || figures.moves_per_s < 0.97 * RATE)
    return { ...figures, note: "did not hold the rate" };
  return { ...figures, p50_ms: percentile(latencies, 50), p99_ms: percentile(latencies, 99) };
}

export const parts = [measure];
