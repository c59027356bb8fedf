import { setTimeout as sleep } from "node:timers/promises";
import { many } from "../driver/many.js";
import { percentile } from "../driver/report.js";

const RUNNERS = 40;
const WATCHERS = 5000;
const PICKS = 20;
const SPACING_MS = 500;
const QUIET_MS = 50;

export const title = `${PICKS} picks among ${RUNNERS} runners, shown to ${WATCHERS} watchers`;
export const columns = {
  cpu_ms_per_pick: "CPU ms/pick",
  last_p50_ms: "last watcher p50 ms",
  last_max_ms: "last watcher max ms",
  rss_mib: "RSS MiB",
};
// The driver collects its garbage between picks, and has room enough not to during one.
export const nodeFlags = [
  "--expose-gc",
  "--single-threaded-gc",
  "--min-semi-space-size=64",
  "--initial-old-space-size=1024",
];

const config = () => ({
  title: "Grand National",
  intro: "One horse each. Good luck!",
  starts_at: Date.now() + 86_400_000,
  picks_per_member: 1,
  members: "invite",
  runners: Array.from({ length: RUNNERS }, (_, id) => ({
    name: `Runner number ${id}`,
    odds: `${6 + 2 * id}/1`,
    info: { Jockey: `Jockey number ${id}`, Age: String(7 + (id % 6)) },
  })),
});

/** Stamps frames as they arrive and decodes them in a lull, so that no client library's speed is timed. */
class Inbox {
  #frames = [];
  holding = false;
  arrivedAt = 0;

  receive = (decode) => (this.holding ? this.#frames.push({ at: performance.now(), decode }) : decode());

  async decodeUntil(done) {
    while (!done()) {
      const before = this.#frames.length;
      await sleep(QUIET_MS);
      if (this.#frames.length > before) continue;
      for (const { at, decode } of this.#frames.splice(0)) {
        this.arrivedAt = at;
        decode();
      }
    }
  }
}

const nameOf = (member) => `Member ${member}`;
const holds = (view, name) => view.runners.some(({ picks }) => picks.length === 1 && picks[0].name === name);

async function measure(server, client) {
  const lobby = await client.openLobby(server.url, config());
  const members = await many(PICKS, () => lobby.addMember());
  const inbox = new Inbox();
  let awaited = { shows: () => false };
  await many(WATCHERS, (watcher) =>
    lobby.addWatcher(inbox.receive, (view) => {
      if (!awaited.shows(view) || awaited.seenBy.has(watcher)) return;
      awaited.seenBy.add(watcher);
      awaited.lastAt = inbox.arrivedAt;
    }),
  );
  inbox.holding = true;

  async function timeToLastWatcher(send, shows) {
    awaited = { shows, seenBy: new Set() };
    const sentAt = performance.now();
    send();
    await inbox.decodeUntil(() => awaited.seenBy.size === WATCHERS);
    return awaited.lastAt - sentAt;
  }

  // Everyone spins first, which warms the server up and leaves each pick as one action and one update.
  function spinAll() {
    for (const [member, act] of members.entries()) act({ type: "spin", name: nameOf(member) });
  }
  // Parlour names only ten in `spinning`, and counts them all in `spinners`. The peers name them all.
  await timeToLastWatcher(spinAll, (view) => (view.spinners ?? view.spinning.length) === PICKS);
  gc();
  await sleep(2000);

  const times = [];
  const cpuBefore = server.cpuMicroseconds();
  for (const [member, act] of members.entries()) {
    const spacing = sleep(SPACING_MS);
    const stop = () => act({ type: "stop", entropy: `click ${member}` });
    times.push(await timeToLastWatcher(stop, (view) => view.chosen === member + 1 && holds(view, nameOf(member))));
    gc({ type: "minor" });
    await spacing;
  }
  return {
    cpu_ms_per_pick: (server.cpuMicroseconds() - cpuBefore) / 1000 / PICKS,
    last_p50_ms: percentile(times, 50),
    last_max_ms: percentile(times, 100),
    rss_mib: server.residentKiB() / 1024,
    each_ms: times.map(Math.round).join(" "),
  };
}

export const parts = [measure];
