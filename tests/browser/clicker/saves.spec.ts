// Code Clicker's saves: two tabs, files, damage, and the cloud.

import { readFile } from "node:fs/promises";
import {
  downloaded,
  expect,
  expectAccessible,
  expectPresentable,
  type Page,
  test,
  uniqueName,
} from "../harness/index.ts";
import {
  balance,
  button,
  expectSavedTaps,
  importSave,
  logIn,
  open,
  openMenu,
  PHONE,
  pickFile,
  saveOf,
  setHidden,
  stored,
  TEN_DUCKS,
  tap,
} from "./phone.ts";

const OPTIONS = { ...PHONE, serviceWorkers: "block", reducedMotion: "reduce" } as const;
test.use(OPTIONS);

test("a second tab takes over with every tap, and the first stops earning and saving", async ({ page, context }) => {
  await open(page);
  await tap(page, 3);
  await expectSavedTaps(page, 3);
  await tap(page, 2);
  await setHidden(page, true);
  await expectSavedTaps(page, 5);

  const second = await context.newPage();
  await open(second);
  await expect(page.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
  await expectAccessible(page);
  await tap(second, 4);
  await expect(balance(second)).toHaveText("9");
  await expectSavedTaps(second, 9);
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(balance(page)).toHaveText("9");
  await expect(balance(second)).toBeHidden();

  const began = Date.now();
  await importSave(page, saveOf(0, TEN_DUCKS, began));
  await button(second, "Play here").tap();
  await expect(balance(page)).toBeHidden();
  await expect.poll(async () => Number(await balance(second).innerText())).toBeGreaterThan(6);
  expect(Number(await balance(second).innerText())).toBeLessThanOrEqual(((Date.now() - began) / 1000) * 4 + 1);
});

test("a tab that missed being replaced cannot write over the newer game", async ({ page, context }) => {
  // As if it were frozen at the time.
  await page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await open(page);
  const second = await context.newPage();
  await open(second);
  await importSave(second, saveOf(777, { taps: 777 }));
  await expectSavedTaps(second, 777);
  await second.close();
  await setHidden(page, true);
  await expect(button(page, "Play here")).toBeVisible();
  await expectSavedTaps(page, 777);
});

test("a damaged save is reported and kept, and play resumes from the last good one", async ({ page }) => {
  await open(page);
  await tap(page, 6);
  await setHidden(page, true);
  await expectSavedTaps(page, 6);
  await open(page);
  await page.goto("healthz");
  const damaged = await stored(page, (await stored(page)).slice(0, 90));

  await open(page);
  await expect(page.getByRole("dialog", { name: "Your save could not be read" })).toContainText("last good copy");
  await button(page, "Carry on").tap();
  await expect(page.getByRole("dialog")).toBeHidden();
  await tap(page, 1);
  await setHidden(page, true);
  await expectSavedTaps(page, 7);

  await open(page);
  await openMenu(page);
  await expectPresentable(page, "clicker-menu");
  expect(await downloaded(page, () => button(page, "Download it").tap())).toBe(damaged);
});

test("a save can be exported and imported, a bad file changes nothing, and format 1 opens", async ({ page }) => {
  await open(page);
  await tap(page, 4);
  await pickFile(page, saveOf(5).replace('"5e0"', '"NaN"'));
  await expect(page.getByRole("dialog").getByText("“game.lines” is missing or wrong")).toBeVisible();
  const exported = await downloaded(page, () => button(page, "Export").tap());
  await button(page, "Close").tap();

  await importSave(page, await readFile("client-web/clicker/test/fixtures/format-1.json", "utf8"));
  await button(page, "Back to work").tap();
  await expect(balance(page)).toHaveText(/e3\d\d$/);
  await importSave(page, exported);
  await expect(balance(page)).toHaveText("4");
});

test("a save moves between two browsers through the account, and a conflict is put to the player", async ({
  page: phone,
  visitor,
}) => {
  const [name, tablet] = [uniqueName(), await visitor(OPTIONS)];
  const choice = (page: Page) => page.getByRole("dialog", { name: "Which game do you want to keep?" });
  await open(phone);
  await tap(phone, 5);
  await logIn(phone, name, { signUp: true });
  await expect(phone.getByText("Last saved")).toBeVisible();
  await button(phone, "Close").tap();

  await open(tablet);
  await logIn(tablet, name);
  await expect(balance(tablet)).toHaveText("5");
  await button(tablet, "Close").tap();
  await tap(tablet, 2);
  await setHidden(tablet, true);
  await expect(balance(phone)).toHaveText("7");

  // The tablet stays hidden, so it sends nothing by itself until the phone has saved.
  async function diverge(onTablet: number, onPhone: number) {
    await tap(tablet, onTablet);
    await tap(phone, onPhone);
    await setHidden(phone, true);
  }
  await diverge(3, 1);
  await expect(choice(tablet).getByRole("region", { name: "This device" })).toContainText("Lines written10");
  await expect(choice(tablet).getByRole("region", { name: "The cloud" })).toContainText("Lines written8");
  await expectPresentable(tablet, "clicker-conflict");
  await button(tablet, "Keep this device’s").tap();
  await expect(balance(phone)).toHaveText("10");

  await diverge(1, 4);
  await button(tablet, "Keep the cloud’s").tap();
  await expect(balance(tablet)).toHaveText("14");
  await expect(choice(phone)).toBeHidden();
});
