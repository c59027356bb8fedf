// A careless player, on several devices and accounts: nothing earned is lost unless they chose that.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { Replaced } from "../play/cloud.ts";
import { earn, type Game, newGame } from "../rules/game.ts";
import { covers, GENERATORS } from "../rules/generators.ts";
import { language } from "../rules/languages.ts";
import { rewrite, tap } from "../rules/moves.ts";
import { buyGenerator } from "../rules/store.ts";
import { fromSave } from "../saves/format.ts";
import { HOUR } from "./games.ts";
import { Browser, type Page, useFakeClock, World } from "./world/browsers.ts";

useFakeClock();

/** Each move adds its own power of two to the count of taps, so a game shows exactly which moves are in it. */
const movesIn = (game: Game | undefined) => BigInt(game?.taps ?? 0);

/** Watches every device and every account, and lists what went without the player's say. */
class Ledger {
  readonly faults: string[] = [];
  readonly #givenUp: { account: string; game: Game }[] = [];
  readonly #lastSeen = new Map<Browser, Game>();
  readonly #everSaved = new Map<string, bigint>();
  readonly #brought = new Map<string, bigint>();

  constructor({ server }: World) {
    server.onSave = (account, before, after) =>
      this.#saved(account, fromSave(before.data).game, fromSave(after.data).game);
  }

  look(browser: Browser): void {
    const session = browser.page?.session;
    if (session?.seat.value !== "here") return;
    const [before, after] = [this.#lastSeen.get(browser), session.game.value];
    this.#lastSeen.set(browser, after);
    if (!before) return;
    // Moves that were given up on one device go from the others too. Earnings never do.
    const givenUp = this.#givenUp.reduce((all, { game }) => all | movesIn(game), 0n);
    if (movesIn(before) & ~movesIn(after) & ~givenUp) this.faults.push(`The ${browser.name} lost moves`);
    if (!covers(after.written, before.written)) this.faults.push(`The ${browser.name} lost lines`);
  }

  choseToReplace(browser: Browser): void {
    this.#lastSeen.delete(browser);
  }

  choseToGiveUp(account: string, game: Game | undefined): void {
    if (game) this.#givenUp.push({ account, game });
  }

  choseToBring(account: string, game: Game): void {
    this.#brought.set(account, (this.#brought.get(account) ?? 0n) | movesIn(game));
  }

  #saved(account: string, before: Game | undefined, after: Game): void {
    const ours = (this.#everSaved.get(account) ?? 0n) | (this.#brought.get(account) ?? 0n);
    for (const [other, theirs] of this.#everSaved) {
      if (other !== account && movesIn(after) & theirs & ~ours) this.faults.push(`${account} got the game of ${other}`);
    }
    this.#everSaved.set(account, ours | movesIn(after));
    // A game that was given up may since have earned on an idle screen. Only one that has earned more may then replace it.
    const contains = (game: Game) =>
      !(movesIn(before) & ~movesIn(game)) && [game, after].some(({ written }) => covers(written, before.written));
    const chosen = this.#givenUp.filter((it) => it.account === account).map(({ game }) => game);
    if (before && ![after, ...chosen].some(contains)) this.faults.push(`The cloud lost progress of ${account}`);
  }
}

interface Scene {
  world: World;
  ledger: Ledger;
  browser: Browser;
  page: Page;
  /** Marks a move as this step's. */
  move(rule: (game: Game) => Game, storing: boolean): void;
}

/** What a page's buttons start may fail, or wait for the network, while the player goes on. */
const start = (task: Promise<unknown>) => void task.catch(() => {});

const loggingIn = new WeakSet<Page>();
/** What the question that is open on a page said. */
const asked = new WeakMap<Page, Replaced>();

/** The menu offers this, and logging out, only while connected. Its form sends one login at a time. */
function logIn({ page }: Scene, name: string): void {
  if (page.client.status.value !== "online" || loggingIn.has(page)) return;
  loggingIn.add(page);
  start(page.client.login(name, "password").finally(() => loggingIn.delete(page)));
}

function logOut({ page: { client, cloud } }: Scene): void {
  if (client.status.value === "online") start(cloud.logOut(async () => true));
}

const STEPS = {
  tap: ({ move }) => move((game) => tap(game, 20), false),
  buy: ({ move }) => move((game) => buyGenerator(tap(game, 50), GENERATORS[0], "max"), true),
  rewrite: ({ move }) => move((game) => rewrite(earn(game, language(game.rewrites).goal), "balance"), true),
  "wait 4 s": () => void vi.advanceTimersByTime(4000),
  "an hour passes": () => void vi.setSystemTime(Date.now() + HOUR),
  "a day passes": () => void vi.setSystemTime(Date.now() + 24 * HOUR),
  "collect three days' earnings and save": ({ page }) => {
    for (let day = 0; day < 3; day++) {
      vi.setSystemTime(Date.now() + 24 * HOUR);
      page.session.tick();
    }
    start(page.cloud.sync());
  },
  "the timer saves": ({ page }) => start(page.cloud.sync("routine")),
  "save now": ({ page }) => start(page.cloud.sync()),
  hide: ({ page }) => page.hide(),
  reload: ({ browser }) => browser.reload(),
  close: ({ browser }) => browser.close(),
  crash: ({ browser }) => browser.close({ crash: true }),
  "new tab": ({ browser }) => browser.open(),
  "other tab": ({ browser, world }) => Promise.all([browser.show(browser.pages[0]), world.settle()]),
  "lose the network": ({ browser }) => browser.setNetwork("down"),
  "lose replies": ({ browser }) => browser.setNetwork("deaf"),
  "find the network": ({ browser }) => browser.setNetwork("up"),
  "log in as ada": (scene) => logIn(scene, "ada"),
  "log in as bob": (scene) => logIn(scene, "bob"),
  "log out": logOut,
  "ada changes her password": ({ world }) => world.server.endLogins("ada"),
  "put the choice off": ({ page }) => page.cloud.putOff(true),
  "keep this device's": ({ page: { cloud, session }, ledger }) => {
    const conflict = cloud.conflict.value;
    if (!conflict) return;
    ledger.choseToGiveUp(conflict.remote.account.id, conflict.cloud?.game);
    if (conflict.foreign) ledger.choseToBring(conflict.remote.account.id, session.game.value);
    start(cloud.keepThisDevice(conflict));
  },
  "keep the cloud's": ({ page: { cloud }, ledger, browser }) => {
    if (!cloud.conflict.value) return;
    ledger.choseToReplace(browser);
    cloud.keepTheCloud(cloud.conflict.value);
  },
  "leave the question of starting again open": ({ page }) => void asked.set(page, page.cloud.replaced),
  "start again": ({ page, ledger, browser }) => {
    const [replaced, game] = [asked.get(page) ?? page.cloud.replaced, page.session.game.value];
    asked.delete(page);
    if (!page.cloud.replaceGame(newGame(Date.now()), replaced)) return;
    ledger.choseToReplace(browser);
    if (replaced.inCloud) ledger.choseToGiveUp(replaced.account, game);
  },
  "lend it to a guest, who starts again": async (scene): Promise<void> => {
    logOut(scene);
    await scene.world.settle();
    STEPS["start again"](scene);
    STEPS.tap(scene);
  },
} satisfies Record<string, (scene: Scene) => unknown>;

type Step = keyof typeof STEPS;

const COMMON: Step[] = ["tap", "buy", "save now", "an hour passes", "log in as ada", "find the network", "reload"];
const anyStep = fc.record({
  on: fc.constantFrom(0, 0, 1, 1, 2),
  step: fc.constantFrom(...(Object.keys(STEPS) as Step[]), ...COMMON, ...COMMON),
  /** Whether the next step comes before this one's messages and writes have arrived. */
  hasty: fc.boolean(),
});

test("on several devices, tabs and accounts, nothing earned is lost unless the player chose that", async () => {
  const property = fc.asyncProperty(fc.array(anyStep, { maxLength: 48, size: "max" }), async (steps) => {
    const world = new World();
    const ledger = new Ledger(world);
    const browsers = ["phone", "tablet", "laptop"].map((name) => new Browser(world, name));
    const lookAround = () => {
      for (const browser of browsers) {
        browser.page?.session.tick();
        ledger.look(browser);
      }
    };
    async function pickUp(browser: Browser): Promise<Page> {
      const page = browser.page ?? (await browser.open());
      await browser.show(page);
      if (page.session.seat.value !== "here") await world.settle();
      lookAround();
      return page;
    }
    for (const browser of browsers.slice(0, 2)) start((await pickUp(browser)).client.login("ada", "password"));
    await world.settle();

    for (const [index, { on, step, hasty }] of steps.entries()) {
      const [browser, page] = [browsers[on], await pickUp(browsers[on])];
      const move: Scene["move"] = (rule, storing) => {
        expect(page.session.perform((game) => ({ ...rule(game), taps: game.taps + 2 ** index }), { storing })).toBe(
          true,
        );
      };
      await STEPS[step]({ world, ledger, browser, page, move });
      lookAround();
      if (!hasty) await world.settle();
      lookAround();
    }

    // Whatever came before, each device can still get its game into the cloud, and says so only when it has.
    for (const browser of browsers) {
      browser.setNetwork("up");
      const scene = { ledger, page: await pickUp(browser) } as Scene;
      const { cloud, session } = scene.page;
      // Twice, since a log-out that was waiting for the network ends the first connection.
      await world.reconnect();
      await world.reconnect();
      logIn(scene, "ada");
      await world.reconnect();
      STEPS["keep this device's"](scene);
      await world.settle();
      lookAround();
      let saved: boolean | undefined;
      cloud.sync().then((outcome) => {
        saved = outcome;
      });
      await world.settle();
      const { written, taps } = fromSave(world.server.view("ada").data).game ?? newGame(0);
      expect([saved, taps, `${written}`]).toEqual([true, session.game.value.taps, `${session.game.value.written}`]);
    }
    expect(ledger.faults).toEqual([]);
  });
  await fc.assert(property);
}, 120_000);
