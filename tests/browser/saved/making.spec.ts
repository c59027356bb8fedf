// Writes the sample that PARLOUR_SAMPLES names, by using the app. Without that variable there is no test here.

import { writeFileSync } from "node:fs";
import {
  expectSavedTaps,
  importSave,
  logIn,
  open,
  openMenu,
  saveOf,
  setHidden,
  stored,
  TEN_DUCKS,
  tap,
} from "../clicker/phone.ts";
import { become, button, downloaded, expect, type Page, test } from "../harness/index.ts";
import { seat } from "../tictactoe-table.ts";
import { BROWSER, pathOf, savedIn } from "./sample.ts";
import { draftsOf, type Ids, setScene } from "./scene.ts";

const format = process.env.PARLOUR_SAMPLES;

if (format) {
  test(`the sample ${format} is written`, async ({ visitor, bot, server }) => {
    const { ids, guest, account, other } = await setScene(bot, new URL(server.url).origin);
    await server.run("user", "promote", ids.accountName);
    await account.http("api/settings/site/name", { method: "PUT", json: { type: "text", value: "The Snug" } });
    const page = await visitor(BROWSER);
    await become(page, guest);
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "Quiz" })).toBeVisible();

    await page.goto(`r/${ids.game}`);
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Take the seat").click();
    await expect(seat(page, "O")).toContainText("you");
    await other.say(ids.game, "Good luck!");
    await button(page, "Chat, 1 unread").click();
    await page.getByLabel("Your message").fill("And to you");

    await page.goto(`r/${ids.invited}#invite=${ids.invite}`);
    await page.getByLabel("Odds", { exact: true }).selectOption("decimal");
    await playClicker(page);
    const asGuest = await savedIn(page);
    await openMenu(page);
    const exported = await downloaded(page, () => button(page, "Export").tap());

    await page.clock.resume();
    await logIn(page, ids.accountName, { inMenu: true });
    await expect(page.getByText("Last saved")).toBeVisible();
    await typeDrafts(page, ids);
    const asAccount = await savedIn(page);
    ids.accountToken = await page.evaluate(() => JSON.parse(localStorage["parlour:/:player"]).token);

    await open(page);
    await button(page, "Menu").tap();
    await button(page, "Log out").tap();
    await expect(page.getByText("Log in to play on any device")).toBeVisible();
    await expectSavedTaps(page, 5);
    const sample = { ids, guest: asGuest, account: asAccount, loggedOut: await savedIn(page) };
    // Samples are never remade, so a file that exists is an error.
    writeFileSync(pathOf(format), `${JSON.stringify(sample, null, 1)}\n`, { flag: "wx" });
    writeFileSync(`client-web/clicker/test/fixtures/${format}.json`, exported, { flag: "wx" });
  });
}

/** Leaves a damaged save kept aside, the sound off, and five taps made with the clock stopped. */
async function playClicker(page: Page): Promise<void> {
  await page.clock.install();
  await open(page);
  await importSave(page, saveOf(2e6, { ...TEN_DUCKS, path: "crunch", upgrades: ["tap-1"], played: 3_600_000 }));
  await button(page, "Dismiss").tap();
  await button(page, "Mute").tap();
  await setHidden(page, true);
  await open(page);
  await page.goto("healthz");
  await stored(page, "{ cut short");
  await open(page);
  await button(page, "Carry on").tap();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await tap(page, 5);
}

async function typeDrafts(page: Page, ids: Ids): Promise<void> {
  await page.goto("new/sweepstake");
  await page.getByLabel("Paste the runners").fill("Slow Kettle, 25/1");
  await expect(page.getByLabel("Name of runner 1")).toBeVisible();
  for (const [path, fields] of Object.entries(draftsOf(ids))) {
    await page.goto(path);
    for (const [label, text] of Object.entries(fields)) {
      const field = page.getByLabel(label, { exact: true });
      await field.evaluate((element) => element.closest("details")?.setAttribute("open", ""));
      await field.fill(text);
    }
  }
}
