// Pages that are still loading, have failed, or lead nowhere.

import {
  accessibilityFaults,
  become,
  button,
  expect,
  expectPresentable,
  keyboardFaults,
  PASSWORD,
  pressEnter,
  test,
  uniqueName,
} from "./harness/index.ts";
import { openSweepstake } from "./sweepstake/room.ts";

test("a wrong address says so, and leads home", async ({ page, tolerate }) => {
  tolerate(/status of 404/);
  for (const [path, heading] of [
    ["no/such/page", "There is no such page"],
    ["new/chess", "No such game"],
    ["boards/chess", "There is no such leaderboard"],
    ["r/AAAAAAAAAAAAAAAAAAAA", "There is no such room"],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
  }
  await expectPresentable(page, "not-found");
  await page.getByRole("link", { name: "See the games" }).click();
  await expect(page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
});

test("a room that cannot be reached yet says so, and opens when it can be", async ({
  page,
  bot,
  reverseProxy,
  tolerate,
}) => {
  tolerate(/WebSocket connection/);
  const [network, { room }] = [await reverseProxy(), await (await bot()).create("tictactoe")];
  network.refusing = true;
  await page.goto(`${network.url}r/${room}`);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Opening the room…" })).toBeVisible();
  await expectPresentable(page, "loading");
  network.refusing = false;
  await expect(button(page, "Take the seat")).toBeVisible();
});

test("a script that fails to load takes only its own part of the page with it", async ({ page, bot, tolerate }) => {
  tolerate(/net::ERR_FAILED/);
  const { room } = await openSweepstake(await bot(), { intro: "Cake at **four**." });
  await page.route(/assets\/(Markdown|BigScreen)-.*\.js$/, (route) => route.abort());
  await page.goto(`r/${room}`);
  await expect(page.getByRole("alert")).toContainText("The connection is down");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Office Plate");

  await pressEnter(page.getByRole("link", { name: "Big screen" }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This page did not load");
  await expectPresentable(page, "failed-script");
  await page.unrouteAll();
  await pressEnter(button(page, "Try again"));
  await expect(page.getByText("Who is first?")).toBeVisible();
});

test("a page whose data does not come says why, and tries again", async ({ page, bot, tolerate }) => {
  tolerate(/status of 502/);
  const player = await bot();
  await player.register(uniqueName(), PASSWORD);
  await become(page, player);
  await page.route("**/api/me", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 1 });
  await page.goto("account");
  await expect(page.getByRole("alert")).toContainText("The server answered 502");
  await expectPresentable(page, "failed-data");
  await pressEnter(button(page, "Try again"));
  await expect(page.getByText("No finished games yet")).toBeVisible();
});

test("the harness would notice what a keyboard cannot use", async ({ page }) => {
  await page.setContent(`
    <p style="cursor: pointer">Click me</p>
    <button tabindex="-1">Skipped</button>
    <button style="outline: none">Unmarked</button>`);
  const kinds = (await keyboardFaults(page)).map((fault) => fault.split(":")[0]);
  expect(kinds).toEqual(["only for a pointer", "out of reach", "no focus ring"]);
});

test("the harness would notice a fault of accessibility, in a frame or made since its last look", async ({ page }) => {
  const kinds = async () =>
    (await accessibilityFaults(page, ["button-name", "color-contrast"])).map((fault) => fault.split(" ")[0]);
  // axe-core enters only frames of the page's origin, and a blank page has none.
  const body = `<p>Plain</p><iframe srcdoc="<button></button>"></iframe>`;
  await page.route("**/faulty", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("faulty");
  expect(await kinds()).toEqual(["button-name"]);
  await page.getByText("Plain").evaluate((text) => text.setAttribute("style", "color: #ddd"));
  expect((await kinds()).sort()).toEqual(["button-name", "color-contrast"]);
});
