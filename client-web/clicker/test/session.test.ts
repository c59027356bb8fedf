// The running game's saves, one story at a time: reloads, crashes, accounts, and what the first release stored.

import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { newGame } from "../rules/game.ts";
import { tap } from "../rules/moves.ts";
import { fromSave, toSave } from "../saves/format.ts";
import { gameWith } from "./games.ts";
import { Browser, type Page, useFakeClock, World } from "./world/browsers.ts";

useFakeClock();

function setUp(): { world: World; phone: Browser; tablet: Browser } {
  const world = new World();
  return { world, phone: new Browser(world, "phone"), tablet: new Browser(world, "tablet") };
}

async function loggedIn(browser: Browser, name = "ada"): Promise<Page> {
  const page = browser.page ?? (await browser.open());
  await Promise.all([page.client.login(name, "password"), browser.world.settle()]);
  return page;
}

const tapOn = ({ session }: Page, times: number) => session.perform((game) => tap(game, times), { storing: false });
const tapsOn = ({ session }: Page) => session.game.value.taps;
const tapsInCloud = ({ server }: World, account = "ada") => fromSave(server.view(account).data).game?.taps;

test("taps outlast a page that goes with no warning, and the journal keeps one entry", async () => {
  const { phone } = setUp();
  tapOn(await phone.open(), 8);
  phone.close({ crash: true });
  expect(tapsOn(await phone.open())).toBe(8);
  expect(phone.localStorage.size).toBe(1);
});

test("a journal that a crash left behind IndexedDB is passed over", async () => {
  const { world, phone } = setUp();
  const page = await phone.open();
  tapOn(page, 1);
  const [[key, older]] = phone.localStorage;
  page.session.perform(tap);
  await world.settle();
  phone.close({ crash: true });
  phone.localStorage.set(key, older);
  expect(tapsOn(await phone.open())).toBe(2);
});

test("with a damaged save and no journal, play resumes from the game as it was last opened", async () => {
  const { phone } = setUp();
  tapOn(await phone.open(), 3);
  tapOn(await phone.reload(), 1);
  phone.close();
  phone.localStorage.clear();
  await (await openDB("phone")).put("slots", "{", "save");
  const page = await phone.open();
  expect([tapsOn(page), page.session.damaged.value.map(({ text }) => text)]).toEqual([3, ["{"]]);
});

test("what the first release stored in a browser opens whole, and goes on to its account unasked", async () => {
  const { world, phone } = setUp();
  const text = readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8");
  const save = JSON.parse(text);
  const link = { device: "old", agreed: { room: "ada", revision: 7, mark: "1780000000000:24739" } };
  const aside = { text: "{", fault: "It is cut short, or is not JSON.", reported: true };
  const db = await openDB("phone", 1, {
    upgrade(created) {
      const slots = created.createObjectStore("slots");
      for (const [slot, value] of Object.entries({ holder: "a tab", save: text, backup: text })) slots.put(value, slot);
      created.createObjectStore("cloud").put(link, "link");
      created.createObjectStore("damaged", { keyPath: "text" }).put(aside);
    },
  });
  db.close();
  world.server.saves.set("ada", { revision: 7, saved_at: save.game.seenAt, data: { ...save, device: "old" } });
  vi.setSystemTime(save.game.seenAt);

  const device = await phone.openDevice();
  const taken = await device.take();
  expect(toSave(taken.game)).toMatchObject(save);
  expect([taken.link, await device.damaged()]).toEqual([link, [aside]]);
  tapOn(await phone.open(), 1);
  await loggedIn(phone);
  expect(tapsInCloud(world)).toBe(17_311);
});

test("a game that never reached its account's cloud is still not given to the next account unasked", async () => {
  const { world, phone } = setUp();
  tapOn(await loggedIn(phone), 5);
  world.server.endLogins("ada");
  await world.settle();
  const { cloud } = await loggedIn(phone, "bob");
  expect([cloud.conflict.value?.foreign, tapsInCloud(world, "bob")]).toEqual([true, undefined]);
});

test("a save whose confirmation went with the page leads to no question later", async () => {
  const { world, phone, tablet } = setUp();
  tapOn(await loggedIn(phone), 5);
  phone.setNetwork("deaf");
  await Promise.race([phone.page.cloud.sync(), world.settle()]);
  phone.close();
  phone.setNetwork("up");
  const reopened = await phone.open();
  const other = await loggedIn(tablet);
  tapOn(other, 1);
  await Promise.all([other.cloud.sync(), world.settle()]);
  expect([reopened.cloud.conflict.value, tapsOn(reopened)]).toEqual([null, 6]);
});

test("a new game that somebody starts while logged out does not replace the account's", async () => {
  const { world, phone } = setUp();
  const page = await loggedIn(phone);
  tapOn(page, 5);
  await Promise.all([page.cloud.logOut(async () => false), world.settle()]);
  page.cloud.replaceGame(newGame(Date.now()), page.cloud.replaced);
  tapOn(page, 1);
  await loggedIn(phone);
  expect([page.cloud.conflict.value?.cloud.game.taps, tapsInCloud(world)]).toEqual([5, 5]);
});

test.each<[string, (phone: Browser) => Promise<unknown>]>([
  [
    "the connection comes back",
    async (phone) => {
      phone.setNetwork("up");
      await phone.world.reconnect();
    },
  ],
  ["another tab takes over", (phone) => phone.open()],
])("a new start that was agreed for this device alone is not made if %s first", async (_, meanwhile) => {
  const { world, phone } = setUp();
  tapOn(await loggedIn(phone), 5);
  await Promise.all([phone.page.cloud.sync(), world.settle()]);
  phone.setNetwork("down");
  const page = await phone.reload();
  const { replaced } = page.cloud;
  await meanwhile(phone);
  expect([replaced.inCloud, page.cloud.replaceGame(newGame(Date.now()), replaced)]).toEqual([false, false]);
  await world.settle();
  expect([tapsOn(page), tapsInCloud(world)]).toEqual([5, 5]);
});

test("a new start is made only once it is agreed for the game that another device has since played", async () => {
  const { world, phone, tablet } = setUp();
  const [{ cloud }, other] = [await loggedIn(phone), await loggedIn(tablet)];
  const { replaced } = cloud;
  tapOn(other, 5);
  await Promise.all([other.cloud.sync(), world.settle()]);
  expect(cloud.replaceGame(newGame(Date.now()), replaced)).toBe(false);
  expect(cloud.replaceGame(newGame(Date.now()), cloud.replaced)).toBe(true);
  await world.settle();
  expect(tapsInCloud(world)).toBe(0);
});

test("logging out with a choice put off waits for the player's word", async () => {
  const { world, phone, tablet } = setUp();
  const [page, other] = [await loggedIn(phone), await loggedIn(tablet)];
  tapOn(page, 2);
  tapOn(other, 5);
  await Promise.all([other.cloud.sync(), world.settle()]);
  page.cloud.putOff(true);
  for (const answer of [false, true]) {
    await Promise.all([page.cloud.logOut(async () => answer), world.settle()]);
    expect(page.client.player.value.guest).toBe(answer);
  }
});

test("a screen left open follows the one being played, and saves its own earnings once that has stopped", async () => {
  const { world, phone, tablet } = setUp();
  const [played, idle] = [await loggedIn(phone), await loggedIn(tablet)];
  played.cloud.replaceGame(gameWith(0, { owned: { duck: 10 } }), played.cloud.replaced);
  async function twentySecondsPass(...saving: Page[]) {
    for (let second = 0; second < 20; second++) {
      vi.advanceTimersByTime(1000);
      for (const { session } of [played, idle]) session.tick();
      await world.settle();
    }
    for (const { cloud } of saving) await Promise.all([cloud.sync("routine"), world.settle()]);
    return world.server.view("ada").data.device;
  }
  for (const taps of [1, 2]) {
    tapOn(played, 1);
    expect(await twentySecondsPass(idle, played)).toBe(played.session.link.value.device);
    expect([tapsOn(idle), idle.cloud.conflict.value, played.cloud.conflict.value]).toEqual([taps, null, null]);
  }
  await twentySecondsPass();
  expect(await twentySecondsPass(idle)).toBe(idle.session.link.value.device);
});
