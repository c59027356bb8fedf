// Reads the arguments, runs every trial, and prints one table per scenario. Exits 1 if a trial failed.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { allowedCores, describeMachine } from "./machine.js";
import { PEERS } from "./peers.js";
import { medians, table } from "./report.js";

const SCENARIOS = ["moves", "paced", "lobby", "idle"];
const RIVALS = Object.keys(PEERS).filter((peer) => peer !== "parlour");
const USAGE = `usage: run [--parlour BINARY] [--peers ${RIVALS}] [--repeat N] [--unpinned] [--json FILE] [${SCENARIOS.join("|")}]...`;

function readArguments() {
  try {
    const text = { type: "string" };
    const options = { parlour: text, peers: text, repeat: text, json: text, unpinned: { type: "boolean" } };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const rivals = values.peers?.split(",").filter(Boolean) ?? RIVALS.filter((peer) => !PEERS[peer].onRequest);
    const repeat = Number(values.repeat ?? 1);
    const unknown =
      rivals.find((name) => !RIVALS.includes(name)) ?? positionals.find((name) => !SCENARIOS.includes(name));
    if (unknown) throw new Error(`unknown name: ${unknown}`);
    if (!Number.isInteger(repeat) || repeat < 1) throw new Error("--repeat takes a whole number from 1");
    return {
      binary: values.parlour && resolve(values.parlour),
      peers: values.parlour ? ["parlour", ...rivals] : rivals,
      scenarios: positionals.length ? positionals : SCENARIOS,
      repeat,
      json: values.json,
      unpinned: values.unpinned,
    };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

const { binary, peers, scenarios, repeat, json, unpinned } = readArguments();
const cores = allowedCores();

function trial(peer, scenario, part, nodeFlags = ["--max-semi-space-size=64"]) {
  const order = JSON.stringify({ peer, scenario, part, cores: unpinned ? cores : [cores[0]], binary });
  const command = ["-c", cores.at(-1), process.execPath, ...nodeFlags, `${import.meta.dirname}/trial.js`, order];
  const { stdout, status, signal } = spawnSync("taskset", command, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return status === 0
    ? JSON.parse(stdout.trim().split("\n").at(-1))
    : { error: `the driver ended with ${status ?? signal}` };
}

const results = { machine: describeMachine(), scenarios: {} };
console.log(results.machine);

for (const name of scenarios) {
  const scenario = await import(`../scenarios/${name}.js`);
  const runs = new Map(peers.filter((peer) => !PEERS[peer].skips?.includes(name)).map((peer) => [peer, []]));
  // The peers take turns, so that a slow minute on the machine does not fall on one of them.
  for (let round = 0; round < repeat; round++) {
    for (const [peer, done] of runs) {
      done.push(Object.assign({}, ...scenario.parts.map((_, part) => trial(peer, name, part, scenario.nodeFlags))));
    }
  }
  const rows = Object.fromEntries([...runs].map(([peer, done]) => [peer, { ...medians(done), runs: done }]));
  results.scenarios[name] = rows;
  console.log(`\n${name}: ${scenario.title}\n\n${table(scenario.columns, rows)}`);
  if (json) writeFileSync(json, `${JSON.stringify(results, null, 2)}\n`);
  if (Object.values(rows).some((row) => row.error)) process.exitCode = 1;
}
