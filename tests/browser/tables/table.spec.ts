// What the app gives every table game: a card, a lobby, a frame and a result.

import type { Table } from "@parlour/client/games/table";
import {
  become,
  button,
  expect,
  expectNoSidewaysScroll,
  expectPresentable,
  link,
  listenTo,
  PASSWORD,
  uniqueName,
} from "../harness/index.ts";
import { frame, places, STICKS, seats, sit, situation, test } from "./table.ts";

test("two friends meet by a code, play, and play again with a third", async ({ page: ada, visitor, bot }) => {
  await ada.goto("");
  await link(ada, `Play: ${STICKS}`).click();
  await ada.getByLabel("Sticks to start with").fill("0");
  await button(ada, "Open a table").click();
  await expect(ada.getByRole("alert")).toHaveText("Start with at least one stick.");
  await ada.getByLabel("Sticks to start with").fill("4");
  await ada.getByLabel("Time for a move").selectOption("5 minutes");
  await expectPresentable(ada, "table-new");
  await button(ada, "Open a table").click();
  await sit(ada, "Ada");
  await expect(seats(ada)).toHaveText([/Ada/, "Free seat", "Free seat"]);
  await expect(button(ada, "Start the game")).toBeDisabled();

  const ben = await visitor();
  await ben.goto("");
  await ben.getByLabel("A table's code").fill("222222");
  await button(ben, "Join").click();
  await expect(ben.getByRole("alert")).toContainText("No table is waiting with that code");
  await ben.getByLabel("A table's code").fill((await ada.locator(".table-code").innerText()).toLowerCase());
  await button(ben, "Join").click();
  await sit(ben, "Ada");
  await expect(ben.getByRole("alert")).toContainText("name");
  await sit(ben, "Ben");
  await button(ada, "Add a bot").click();
  await expect(seats(ada)).toHaveText([/Ada/, /Ben/, /bot/]);
  await expectPresentable(ada, "table-lobby");
  await seats(ada).last().getByRole("button").click();
  await expect(seats(ben).last()).toHaveText("Free seat");
  await button(ada, "Start the game").click();

  await expect(situation(ada)).toHaveText("Your turn");
  await expect(situation(ben)).toHaveText("Ada's turn");
  await expect(ben.getByRole("timer")).toHaveText(/^[45]:/);
  await expect(button(ben, "Tell me when it is my turn")).toBeVisible();
  await expect(link(ada, "Alerts")).toBeVisible();
  await button(frame(ada), "Wave").click();
  await expect(frame(ben).getByText("Seat 0 sent 👏")).toBeVisible();
  expect(await ben.locator(".floaters span").count(), "a game's signal is no reaction").toBe(0);

  await button(frame(ada), "Take 3").click();
  await expect(frame(ben).getByText("1 left")).toBeVisible();
  const heard = await listenTo(ben);
  await button(frame(ben), "Take 2").click();
  await heard("There are not that many.");
  await button(frame(ben), "Take 1").click();
  await expect(situation(ben)).toHaveText("You win");
  await expect(places(ada)).toHaveText([/1Ben\s*1/, /2Ada\s+you3/]);

  // The finished round keeps its own seats, whoever comes and goes after it.
  const room = ada.url().split("/").at(-1) ?? "";
  await (await bot()).act<Table>(room, { type: "sit", name: "Cleo" });
  await expect(seats(ada)).toHaveText([/Ada/, /Ben/, /Cleo/]);
  await expect(frame(ben).getByText("Ben has 1")).toBeVisible();
  await expect(places(ada)).toHaveCount(2);
  await expectPresentable(ada, "table-finished");
  await button(ben, "Rematch").click();
  await expect(seats(ada).nth(1)).toContainText("ready");
  await button(ada, "Start with the 3 ready").click();

  await expect(frame(ben).getByText("4 left")).toBeVisible();
  await button(ben, "Resign").click();
  await button(ben.getByRole("dialog"), "Resign").click();
  await expect(ada.getByText("Ben resigned.")).toBeVisible();
});

test("a game's page learns neither the token nor the room, and sizes its frame", async ({ page }) => {
  await page.addInitScript(() => {
    const heard: unknown[] = [];
    Object.assign(window, { heard });
    addEventListener("message", ({ data }) => heard.push(data));
  });
  await page.goto("play/sticks?bot");
  await expect(frame(page).getByText("5 left")).toBeVisible();
  const body = frame(page).locator("body");

  const found = await body.evaluate(() => {
    const tries = [
      () => localStorage.length,
      () => document.cookie,
      () => parent.localStorage,
      () => parent.location.href,
    ];
    const reached = tries.filter((read) => {
      try {
        return read() !== undefined;
      } catch {
        return false;
      }
    });
    return {
      reached: reached.map(String),
      known: JSON.stringify([Object(window).heard, document.referrer, location.href]),
    };
  });
  const { token, player } = await page.evaluate(() => JSON.parse(localStorage["parlour:/:player"]));
  expect(found.reached).toEqual([]);
  expect(found.known).toContain('"left":5');
  for (const secret of [token, player.id, page.url().split("/").at(-1)]) expect(found.known).not.toContain(secret);

  // Only the frame's own window is believed, and then only for the game's actions.
  await page.evaluate(() => postMessage({ parlour: "play", action: { type: "take", count: 3 } }));
  const late = await body.evaluate(async () => {
    const { table } = await import(new URL("parlour.js", location.href).href);
    let left: unknown;
    table.subscribe(({ view }: { view: { left: number } }) => (left = view.left))();
    return [left, await table.play({ type: "resign" }).catch(({ code }: { code: string }) => code)];
  });
  expect(late).toEqual([5, "bad_request"]);
  await button(frame(page), "Take 1").click();
  await expect(frame(page).getByText("3 left")).toBeVisible();

  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => body.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches)).toBe(true);
  const height = async () => (await page.locator("iframe").boundingBox())?.height;
  const least = await height();
  await body.evaluate((it) => it.setAttribute("style", "margin: 0; display: flow-root; height: 2000px"));
  await expect.poll(height).toBe(2000);
  await body.evaluate((it) => it.setAttribute("style", ""));
  await expect.poll(height).toBe(least);
});

test("a public table for a hall is found on the home page, and played on the plain page", async ({
  page,
  visitor,
  bot,
  server,
}) => {
  const [host, name] = [await bot(), uniqueName("host")];
  await host.register(name, PASSWORD);
  await server.run("user", "promote", name);
  const { room } = await host.create<Table>("hall", { public: true });
  await Promise.all(Array.from({ length: 198 }, () => host.act<Table>(room, { type: "add_bot" })));
  await become(page, host);
  await page.goto(`r/${room}`);
  await expect(seats(page)).toHaveCount(198);
  await expect(button(page, "Take a seat")).toBeHidden();
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);

  const [late, lateName] = [await bot(), uniqueName("late")];
  await late.register(lateName, PASSWORD);
  const phone = await visitor();
  await become(phone, late);
  await phone.goto("");
  const listed = phone.getByRole("region", { name: "Open tables" }).getByRole("link", { name: "Shouting" });
  await expect(listed).toContainText("198 of 200");
  await expectPresentable(phone, "table-home");
  await listed.click();
  await button(page, "Start the game").click();
  await expect(frame(phone).getByText('"total": 0')).toBeVisible();
  await button(phone, "Take a seat").click();

  async function send(from: typeof page, action: string) {
    await frame(from).getByLabel("Action").fill(action);
    await button(frame(from), "Send").click();
  }
  await send(phone, "stumble");
  await expect(frame(phone).getByRole("alert")).toContainText("rules.js:");
  await send(phone, '{"type": "shout", "times": 7}');
  await expect(frame(phone).getByText('"mine": 7')).toBeVisible();
  await send(page, "end");
  await expect(situation(page)).toHaveText(`${lateName} wins`);
  await expect(places(phone)).toHaveCount(10);

  await page.goto(`embed/${room}`);
  await expect(frame(page).getByText('"total": 7')).toBeVisible();
  await phone.goto("account");
  await expect(phone.getByRole("heading", { name: "Shouting" })).toBeVisible();
  await page.goto("admin?tab=games");
  await expect(page.getByRole("list", { name: "Errors of Shouting" })).toContainText(/rules\.js:\d+.*1 time/s);
  await expectPresentable(page, "admin-games");
});

test("a question left open does not resign the next round, and a kicked player is told", async ({ page, bot }) => {
  const [host, ada] = [await bot(), await bot()];
  const { room } = await host.create<Table>("sticks", {});
  for (const player of [host, ada]) await player.act<Table>(room, { type: "sit" });
  await host.act<Table>(room, { type: "start" });
  await become(page, ada);
  await page.goto("");
  await page.getByLabel("A table's code").fill(`${page.url()}r/${room}`);
  await button(page, "Join").click();

  await button(page, "Resign").click();
  await host.act<Table>(room, { type: "resign" });
  for (const player of [host, ada]) await player.act<Table>(room, { type: "rematch" });
  await expect(page.getByText("Round 2")).toBeVisible();
  await button(page.getByRole("dialog"), "Resign").click();
  await host.act<Table>(room, { type: "play", action: { type: "take", count: 1 } });
  await expect(situation(page)).toHaveText("Your turn");

  const heard = await listenTo(page);
  await host.act<Table>(room, { type: "kick", seat: 1 });
  await heard("You no longer have a seat.");
  await page.reload();
  await expect(page.getByRole("region", { name: "Game" })).toContainText("The host removed you from this table.");
});

test("two strangers are paired", async ({ page, bot }) => {
  await page.goto("new/sticks");
  await link(page, "Play anyone").click();
  await (await bot()).match("sticks");
  await expect(frame(page).getByText("5 left")).toBeVisible();
  await page.goto("new/nothing");
  await expect(page.getByRole("heading", { name: "No such game" })).toBeVisible();
});
