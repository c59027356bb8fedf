// Starts a server on the given cores, reads its use of CPU and memory from /proc, and ends it when this process ends.
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { MICROSECONDS_PER_TICK } from "./machine.js";

/** Threads come and go, so a file that has vanished counts as empty. */
function proc(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function family(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => proc(`${pid}/task/${task}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap(family)];
}

const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
// utime, stime, cutime and cstime, which cover every thread.
const ticks = (pid) => sum(proc(`${pid}/stat`).split(") ").at(-1).split(" ").slice(11, 15));
const residentKiB = (pid) => proc(`${pid}/status`).match(/VmRSS:\s*(\d+)/)[1];

export async function startServer(command, cores) {
  const dir = mkdtempSync(join(tmpdir(), "parlour-peers-"));
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn("taskset", ["-c", cores.join(), ...command(dir)], { env, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => (log = (log + text).slice(-2000)));
  child.on("close", (code, signal) => {
    throw new Error(`the server ended with ${code ?? signal}\n${log}`);
  });
  process.on("exit", () => {
    child.kill("SIGKILL");
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  });

  const url = await new Promise((resolve) => {
    createInterface(child.stdout).on("line", (line) => {
      const match = line.match(/listening on (http:\/\/127\.0\.0\.1:\d+)/);
      if (match) resolve(match[1]);
    });
  });
  return {
    url,
    cpuMicroseconds: () => sum(family(child.pid).map(ticks)) * MICROSECONDS_PER_TICK,
    residentKiB: () => sum(family(child.pid).map(residentKiB)),
  };
}
