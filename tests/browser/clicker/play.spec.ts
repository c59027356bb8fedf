// Playing Code Clicker: the counter, the store, time, and the way to the end.

import { GENERATORS } from "../../../client-web/clicker/rules/generators.ts";
import { UPGRADES } from "../../../client-web/clicker/rules/upgrades.ts";
import { expect, expectAccessible, expectPresentable, test } from "../harness/index.ts";
import {
  balance,
  button,
  HOUR,
  importSave,
  NOON,
  open,
  openMenu,
  openPaused,
  PHONE,
  saveOf,
  setHidden,
  stored,
  TEN_DUCKS,
  tap,
} from "./phone.ts";

test.use({ ...PHONE, serviceWorkers: "block" });

test("the counter follows taps, purchases and time, and rests while the page is hidden", async ({ page }) => {
  await openPaused(page);
  await tap(page, 7);
  await expect(balance(page)).toHaveText("7");
  await button(page, "Store").tap();
  const duck = button(page, "Rubber duck");
  await expect(duck).toBeHidden();
  await tap(page, 1);
  await expect(duck).toBeDisabled();
  await tap(page, 9);
  await duck.tap();
  await expect(balance(page)).toHaveText("2");
  await expect(page.getByTestId("rate")).toHaveText("0.4");
  await expect.poll(() => stored(page)).toContain('"duck":1');
  await page.clock.runFor(2600);
  await expect(balance(page)).toHaveText("3");

  await importSave(page, saveOf(1000, {}, NOON + 2600));
  await button(page, "×10").tap();
  await duck.tap();
  await expect(balance(page)).toHaveText("695");
  await button(page, "Max").tap();
  await duck.tap();
  await expect(duck).toHaveAccessibleName(/17 owned/);
  await button(page, "Close the store").tap();
  await expect(duck).toBeHidden();

  await importSave(page, saveOf(0, { owned: { intern: 1 } }, NOON + 2600));
  const shown = new Set<string | null>();
  for (let tenth = 0; tenth < 10; tenth++) {
    await page.clock.runFor(100);
    shown.add(await balance(page).textContent());
  }
  expect(shown.size).toBe(10);

  await setHidden(page, true);
  const resting = await balance(page).innerText();
  await page.clock.runFor(30_000);
  await expect(balance(page)).toHaveText(resting);
  await setHidden(page, false);
  await expect(balance(page)).toHaveText("3,100");
});

test("each store item appears at its threshold and not before", async ({ page }) => {
  test.slow();
  await openPaused(page);
  await button(page, "Store").tap();
  for (const [shelf, items] of [
    ["Generators", GENERATORS],
    ["Upgrades", UPGRADES],
  ] as const) {
    await button(page, shelf).tap();
    const trials = items.map((item) => {
      const path = ("path" in item && item.path) || null;
      const saves = [0.999, 1].map((share) => saveOf(0, { written: item.threshold.times(share), path }));
      return { name: item.name, saves };
    });
    expect(await page.evaluate(shownWithEachSave, trials)).toEqual(items.map(({ name }) => [name, false, true]));
  }
});

/** Runs in the page, where importing some 160 saves takes a moment rather than a minute. */
async function shownWithEachSave(trials: { name: string; saves: string[] }[]) {
  const until = <T>(find: () => T) =>
    new Promise<NonNullable<T>>((resolve) => {
      const look = () => {
        const found = find();
        if (!found) return;
        changes.disconnect();
        resolve(found);
      };
      const changes = new MutationObserver(look);
      changes.observe(document.body, { subtree: true, childList: true });
      look();
    });
  // Laying out and drawing each dialog, and the game behind it, would take most of the time.
  const { style } = document.body;
  style.display = "none";
  const results = [];
  for (const { name, saves } of trials) {
    const shown = [];
    for (const save of saves) {
      document.querySelector<HTMLElement>("[aria-label=Menu]")?.click();
      const input = await until(() => document.querySelector<HTMLInputElement>("[type=file]"));
      const picked = new DataTransfer();
      picked.items.add(new File([save], "save.json"));
      input.files = picked.files;
      input.dispatchEvent(new Event("change"));
      (await until(() => [...document.querySelectorAll("button")].find((it) => it.textContent === "Replace"))).click();
      await until(() => !input.isConnected);
      shown.push([...document.querySelectorAll(".ware-name")].some((it) => it.textContent === name));
    }
    results.push([name, ...shown]);
  }
  style.display = "";
  return results;
}

test("the scene keeps its place when the first thing comes within reach", async ({ page }) => {
  await openPaused(page);
  const boxes = () => Promise.all([page.locator(".goal").boundingBox(), button(page, "Write code").boundingBox()]);
  const before = await boxes();
  await tap(page, 25);
  await page.clock.runFor(200);
  await expect(button(page, "within reach")).toBeVisible();
  expect(await boxes()).toEqual(before);
});

test("a dialog that opens just after another has closed stays open", async ({ page }) => {
  await open(page);
  await button(page, "Menu").tap();
  await page.getByRole("dialog").evaluate(async (first) => {
    const closed = new Promise((resolve) => first.addEventListener("close", resolve));
    first.querySelector<HTMLElement>("[aria-label=Close]")?.click();
    // Only microtasks pass, so the browser has not yet told of the closing.
    while (first.isConnected) await Promise.resolve();
    document.querySelector<HTMLElement>("[aria-label=Menu]")?.click();
    await closed;
  });
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("time away is credited once, even after a reload, and a clock set back costs and earns nothing", async ({
  page,
}) => {
  const lines = async () => Number((await balance(page).innerText()).replaceAll(",", ""));
  const welcome = page.getByRole("dialog", { name: "Welcome back" });
  async function comeBackAt(hours: number) {
    await page.goto("healthz");
    await page.clock.setFixedTime(NOON + hours * HOUR);
    await open(page);
  }
  await page.clock.setFixedTime(NOON);
  await open(page);
  await importSave(page, saveOf(0, TEN_DUCKS, NOON));

  await comeBackAt(5);
  await expect(welcome).toContainText(/\+28,800lines written in your 5 h away.*Work stopped after 2 h/);
  await expectAccessible(page);
  for (const hours of [5, -24, 5]) {
    const before = await lines();
    await comeBackAt(hours);
    await expect(welcome).toBeHidden();
    // Only the seconds that the test itself takes have earned anything.
    expect(await lines()).toBeGreaterThanOrEqual(28_800);
    expect(await lines()).toBeLessThan(28_800 + 1000);
    await expect.poll(lines).toBeGreaterThan(before);
  }
  await comeBackAt(4);
  await comeBackAt(5.25);
  await expect(welcome).toContainText(/1 h 15 min away.*Only 15 min of it counted. A clock was set back/);
});

test("it can be played by keyboard alone, and muted", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page);
  await press("Tab", "Tab", "Tab", ...Array(15).fill("Space"));
  await expect(balance(page)).toHaveText("15");
  await press("Tab", "Enter");
  await expect(page.getByRole("complementary", { name: "Store" })).toBeFocused();
  await press("Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(page.getByTestId("rate")).toHaveText("0.4");
  await expectPresentable(page, "clicker-store");
  await press("Escape");
  await expect(button(page, "Store")).toBeFocused();

  const notes = () => page.evaluate(() => Number(sessionStorage.notes));
  const heard = await notes();
  expect(heard).toBeGreaterThan(15);
  await press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter");
  await page.reload();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await tap(page, 3);
  expect(await notes()).toBe(heard);
});

test("a path, a bug, a rewrite and the kill screen lead to going on or starting again", async ({ page }) => {
  await openPaused(page);
  await importSave(page, saveOf(1e12, { ...TEN_DUCKS, bugIn: 0 }, NOON));
  await button(page, "Squash the bug").tap();
  await expect(button(page, "Squash the bug")).toBeHidden();
  await button(page, "Choose your path").tap();
  await page.clock.runFor(500);
  await page.getByRole("radio", { name: "Crunch" }).check();
  await button(page, "Take this path").tap();
  await tap(page, 5);
  await expect(page.getByText("Flow ×1.5")).toBeVisible();
  await button(page, "Rewrite in Pascal").tap();
  await page.clock.runFor(500);
  await button(page, /^Rewrite$/).tap();
  await expect(balance(page)).toHaveText("0");
  await tap(page, 1);
  await expect(balance(page)).toHaveText("30");
  await expect(page.getByText("30 written in Pascal")).toBeVisible();
  await expect(page.getByRole("progressbar")).not.toHaveJSProperty("value", 0);

  const end = page.getByRole("dialog", { name: "Overflow" });
  const nearly = saveOf("1.797e308", { owned: { universe: 1400 }, reach: 12, rewrites: 19, taps: 4321 }, NOON);
  await importSave(page, nearly);
  await expect(end).toBeHidden();
  await page.clock.resume();
  await expect(end).toContainText("Taps4,321");
  await expect(button(page, "Go on")).toBeEnabled();
  await expectPresentable(page, "clicker-end");
  await page.keyboard.press("Escape");
  await button(page, "Go on").tap();
  await expect(balance(page)).toHaveText(/^\d\.\d{3}e3(08|09|1\d)$/);

  await importSave(page, saveOf("2e308"));
  await button(page, "Start again").tap();
  await button(page, "Erase and start again").tap();
  await expect(balance(page)).toHaveText("0");
});

test("the ending waits until tapping has paused, and the menu shows it again", async ({ page }) => {
  const [end, goOn] = [page.getByRole("dialog", { name: "Overflow" }), button(page, "Go on")];
  await openPaused(page);
  await importSave(page, saveOf("2e308", { rewrites: 19, path: "crunch" }, NOON));
  await goOn.scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await goOn.boundingBox()) ?? {};
  for (const gap of [250, 250, 250, 250, 250, 250, 250, 250, 1000, 1000]) {
    await page.clock.runFor(gap);
    await page.touchscreen.tap(x + 20, y + 20);
  }
  await expect(goOn).toBeDisabled();
  await page.clock.runFor(1600);
  await goOn.tap();
  await expect(end).toBeHidden();

  await openMenu(page);
  await button(page, "See the ending again").tap();
  await expect(end).toContainText("You win");
  await goOn.tap();
  await expect(end).toBeHidden();
});

test("a report that opens under a tapping finger cannot be closed by it", async ({ page }) => {
  await openPaused(page);
  await importSave(page, saveOf(0, TEN_DUCKS, NOON));
  await tap(page, 1);
  await page.clock.setSystemTime(NOON + HOUR);
  await page.clock.runFor(100);
  const buttons = page.getByRole("dialog", { name: "Welcome back" }).getByRole("button", { disabled: true });
  await expect(buttons).toHaveCount(2);
  await page.clock.resume();
  await expect(buttons).toHaveCount(0);
});

test("a double tap cannot answer the question that its first half asks", async ({ page }) => {
  async function doubleTap(name: string, question: string) {
    const dialog = page.getByRole("dialog", { name: question });
    await button(page, name).scrollIntoViewIfNeeded();
    const { x = 0, y = 0 } = (await button(page, name).boundingBox()) ?? {};
    for (const gap of [300, 300]) {
      await page.touchscreen.tap(x + 20, y + 20);
      await page.clock.runFor(gap);
      await expect(dialog).toBeHidden();
    }
    await page.clock.runFor(200);
    await dialog.getByRole("button", { name: "Close" }).tap();
  }
  await openPaused(page);
  await importSave(page, saveOf(2e12, { path: "crunch" }, NOON));
  await doubleTap("Rewrite in Pascal", "Rewrite it in Pascal");
  await openMenu(page);
  await doubleTap("Start again", "Start again from nothing?");
  await expect(balance(page)).toHaveText("2.000 trillion");
});
