// A tab that stays open while the server is upgraded, and then asks for a script that is gone.

import type { Client } from "@parlour/client";
import { button, denyStorage, expect, link, type Page, test } from "./harness/index.ts";
import { cup, openPool } from "./predictor/pool.ts";

const FAILURE = "the site has just been updated";

/** From now on the server seems to have a later app, and the script of a pool's table is gone. */
async function upgrade(page: Page, site: string): Promise<void> {
  await page.route(site, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.replace(/assets\/app-/, "assets/app-later") });
  });
  await loseScript(page, "TablePage");
}

/** It is gone until the page is next loaded. */
async function loseScript(page: Page, name: string): Promise<void> {
  let gone = true;
  page.on("request", (request) => {
    if (request.isNavigationRequest()) gone = false;
  });
  await page.route(`**/assets/${name}-*.js`, (route) => (gone ? route.fulfill({ status: 404 }) : route.continue()));
}

/** Gives a function that counts the reloads since. */
async function openPoolPage(page: Page, organiser: Client): Promise<() => number> {
  await page.goto((await openPool(organiser, cup())).link);
  await expect(page.getByLabel("Your name")).toBeVisible();
  let reloads = 0;
  page.on("request", (request) => request.isNavigationRequest() && reloads++);
  return () => reloads;
}

test.beforeEach(({ tolerate }) => tolerate(/status of 404/));

test("it reloads itself and shows the page that was asked for, but only once", async ({ page, bot, server }) => {
  const reloads = await openPoolPage(page, await bot());
  await upgrade(page, server.url);
  await link(page, "Table").click();
  await expect(page.getByRole("heading", { name: "The table" })).toBeVisible();
  expect(reloads()).toBe(1);

  await loseScript(page, "HowToScore");
  await link(page, "Matches").click();
  await page.getByText("How points are earned").click();
  await expect(page.getByRole("alert")).toContainText(FAILURE);
  expect(reloads()).toBe(1);
});

test("it waits to be told while a field holds what was typed", async ({ page, bot, server }) => {
  const reloads = await openPoolPage(page, await bot());
  await upgrade(page, server.url);
  await page.getByLabel("Your name").fill("Ada");
  await link(page, "Table").click();
  await expect(page.getByRole("alert")).toContainText(FAILURE);
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  expect(reloads()).toBe(0);
});

test("it waits to be told while a pick is unconfirmed", async ({ page, bot, server }) => {
  await page.routeWebSocket(/./, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) => String(message).includes('"predict"') || upstream.send(message));
  });
  const reloads = await openPoolPage(page, await bot());
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Join").click();
  await page.locator(".goals").first().pressSequentially("21");
  await expect(page.getByText("Saving…")).toBeVisible();
  await upgrade(page, server.url);
  await link(page, "Table").click();
  await expect(page.getByRole("alert")).toContainText(FAILURE);

  const asked = page.waitForEvent("dialog");
  await button(page, "Try again").click({ noWaitAfter: true });
  const question = await asked;
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();
  expect(reloads()).toBe(0);
});

test("it does not reload onto a server that is down", async ({ page, bot, server }) => {
  const reloads = await openPoolPage(page, await bot());
  await page.route(server.url, (route) => route.fulfill({ status: 404 }));
  await loseScript(page, "TablePage");
  await link(page, "Table").click();
  await button(page, "Try again").click();
  await expect(page.getByText("The server is still out of reach.")).toBeVisible();
  expect(reloads()).toBe(0);
});

test("it says so when a part is missing that has no place for a message", async ({ page, bot, server }) => {
  await openPoolPage(page, await bot());
  await upgrade(page, server.url);
  await loseScript(page, "qr");
  await button(page, "Share").click();
  await expect(page.getByText("The QR code did not load.")).toBeVisible();
  await expect(page.getByText("The site has been updated. Reload when you can")).toBeVisible();
});

test("it waits to be told where storage is denied, since a reload would forget its player", async ({
  page,
  bot,
  server,
}) => {
  await denyStorage(page);
  const reloads = await openPoolPage(page, await bot());
  await upgrade(page, server.url);
  await link(page, "Table").click();
  await expect(page.getByRole("alert")).toContainText(FAILURE);
  expect(reloads()).toBe(0);
});
