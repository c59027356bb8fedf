// What each release saved in a browser opens in this one. The samples in fixtures/ are never changed.

import type { Clicker } from "@parlour/client/games/clicker";
import { expectSavedTaps, open, openMenu } from "../clicker/phone.ts";
import { button, expect, link, test } from "../harness/index.ts";
import { seat } from "../tictactoe-table.ts";
import { openWith, readSample } from "./sample.ts";
import { draftsOf, setScene } from "./scene.ts";

for (const format of ["format-1", "format-2"]) {
  test(`${format}: a guest has their seat, their invitation, their choices and their game`, async ({
    visitor,
    bot,
    server,
  }) => {
    const { ids, guest } = await setScene(bot, new URL(server.url).origin);
    await guest.act(ids.game, { type: "join" });
    const page = await openWith(visitor, readSample(format, ids).guest);
    // The server never answers, so the site's name can only be the saved one.
    await page.route("**/api/settings/site", () => {});
    await page.goto(`r/${ids.game}`);
    await expect(seat(page, "O")).toContainText("you");
    await expect(link(page, "The Snug")).toBeVisible();

    await page.goto(`r/${ids.invited}`);
    await expect(page.getByRole("heading", { name: "You are invited" })).toBeVisible();
    await expect(page.getByLabel("Odds", { exact: true })).toHaveValue("decimal");

    await open(page);
    await expectSavedTaps(page, 5);
    await expect(page.getByTestId("rate")).toHaveText("4");
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
    await openMenu(page);
    await expect(page.getByText("A save that could not be read is kept aside.")).toBeVisible();
  });

  test(`${format}: an account is logged in, is its earlier guest in that room, and saves to the cloud`, async ({
    visitor,
    bot,
    server,
  }) => {
    const { ids, guest, account } = await setScene(bot, new URL(server.url).origin);
    await guest.act(ids.game, { type: "join" });
    const page = await openWith(visitor, readSample(format, ids).account);
    await page.goto(`r/${ids.game}`);
    await expect(link(page, ids.accountName)).toBeVisible();
    await expect(seat(page, "O")).toContainText("you");
    await expect(page.getByText("you are still that guest")).toBeVisible();

    await open(page);
    const { view } = await account.watch<Clicker>(ids.cloud).until(({ view }) => view.data !== null);
    expect(view.data).toMatchObject({ game: { taps: 5, path: "crunch", upgrades: ["tap-1"] } });
  });
}

test("format-2: a guest's name, place in a chat and list of games are kept, and so is each dismissal", async ({
  visitor,
  bot,
  server,
}) => {
  const { ids, guest, other } = await setScene(bot, new URL(server.url).origin);
  const sample = readSample("format-2", ids);
  await guest.act(ids.game, { type: "join" });
  const page = await openWith(visitor, sample.guest);
  await page.route("**/api/games", () => {});
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Quiz" })).toBeVisible();
  await link(page, "Play: Tic-tac-toe").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");

  for (const text of ["Good luck!", "Your turn soon"]) await other.say(ids.game, text);
  await page.goto(`r/${ids.game}`);
  await button(page, "Chat, 1 unread").click();
  await expect(page.getByLabel("Your message")).toHaveValue("And to you");

  // The guest has dismissed the advice to keep the game safe, and has later logged out on purpose.
  const later = await openWith(visitor, sample.loggedOut);
  await open(later);
  await openMenu(later);
  await expect(later.getByRole("button", { name: "Dismiss", includeHidden: true })).toHaveCount(0);
});

test("format-2: each form has what was typed into it", async ({ visitor, bot, server }) => {
  const { ids } = await setScene(bot, new URL(server.url).origin);
  const page = await openWith(visitor, readSample("format-2", ids).account);
  for (const [path, fields] of Object.entries(draftsOf(ids))) {
    await page.goto(path);
    for (const [label, text] of Object.entries(fields))
      await expect(page.getByLabel(label, { exact: true })).toHaveValue(text);
  }
});
