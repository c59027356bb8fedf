// Pages on bad connections, and in several tabs.

import type { TicTacToe } from "@parlour/client/games/tictactoe";
import { button, expect, expectPresentable, listenTo, test } from "./harness/index.ts";
import { cell, expectBoard, seat, sitOpposite, situation } from "./tictactoe-table.ts";

test("a move whose reply is lost on a socket that never closes is played once", async ({ reverseProxy, page, bot }) => {
  const [network, rival] = [await reverseProxy(), await bot()];
  await page.clock.install();
  const x = await sitOpposite(rival, page, { site: network.url });
  await x.act({ type: "move", cell: 0 });
  await expectBoard(page, "X........");

  const opened = network.upgrades;
  network.silence();
  await cell(page, 4).click();
  await x.until(({ view }) => view.board[4]);
  await x.act({ type: "move", cell: 8 });
  await page.clock.runFor(8_500);

  await cell(page, 1).click();
  await expectBoard(page, "XO..O...X");
  expect(network.upgrades).toBeGreaterThan(opened);
  await expect(page.locator(".toast")).toHaveCount(0);
  expect((await rival.history<TicTacToe>(x.id)).filter(({ event }) => event.type === "moved")).toHaveLength(4);
});

test("a move that waited out a drop does not land in the next round", async ({ reverseProxy, page, bot, tolerate }) => {
  tolerate(/WebSocket connection/);
  const network = await reverseProxy();
  const x = await sitOpposite(await bot(), page, { site: network.url });
  await x.act({ type: "move", cell: 0 });
  await expectBoard(page, "X........");

  network.refusing = true;
  network.cut();
  await cell(page, 4).click();
  await x.act({ type: "new_game" });
  network.refusing = false;

  await expect(page.getByText("Round 2")).toBeVisible();
  await cell(page, 8).click();
  await expectBoard(page, "........O");
});

test("a phone that slept for an hour keeps its seat, and is current on waking", async ({ reverseProxy, page, bot }) => {
  const network = await reverseProxy();
  await page.clock.install();
  const x = await sitOpposite(await bot(), page, { site: network.url });
  network.silence();
  await x.act({ type: "move", cell: 2 });

  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.runFor(8_500);
  await expectBoard(page, "..X......");
  await expect(situation(page)).toHaveText("Your turn");
});

test("with two tabs, closing one leaves the player online and the other live", async ({ page, context, bot }) => {
  const x = await sitOpposite(await bot(), page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByText("3 here")).toBeVisible();

  await page.close();
  await expect(second.getByText("2 here")).toBeVisible();
  const { view } = await x.until();
  await expect
    .poll(() => x.state.value.presence)
    .toMatchObject({ watching: 2, online: expect.arrayContaining([view.seats.o?.player]) });
  await x.act({ type: "move", cell: 4 });
  await expect(situation(second)).toHaveText("Your turn");
});

test("a move that must wait for a limit is explained, and is played when the wait is over", async ({ page, bot }) => {
  const refusal = { code: "rate_limited", message: "Too many requests. Please slow down.", retry_after: 200 };
  let limited = true;
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const { id, action } = JSON.parse(String(message));
      if (limited && action?.type === "move") socket.send(JSON.stringify({ type: "error", id, ...refusal }));
      else server.send(message);
    });
  });
  const x = await sitOpposite(await bot(), page);
  await x.act({ type: "move", cell: 0 });
  await cell(page, 4).click();
  const banner = page.getByText(`${refusal.message} This page then tries again by itself.`);
  await expect(banner).toBeInViewport();
  await expectPresentable(page, "rate-limited");
  limited = false;
  await expectBoard(page, "X...O....");
  await expect(banner).toBeHidden();
});

test("opening a link takes no seat, and whoever is too late for it is told and watches", async ({
  reverseProxy,
  page,
  bot,
  tolerate,
}) => {
  tolerate(/WebSocket connection/);
  const [network, host, quicker] = [await reverseProxy(), await bot(), await bot()];
  const { room } = await host.create<TicTacToe>("tictactoe");
  await page.goto(`${network.url}r/${room}`);
  await expect(seat(page, "O")).toContainText("Free seat");
  expect(await host.http(`api/rooms/${room}`)).toMatchObject({ seq: 0 });

  network.silence();
  await quicker.act<TicTacToe>(room, { type: "join" });
  const expectTold = await listenTo(page);
  await button(page, "Take the seat").click();
  network.cut();
  await expectTold("seat");
  await host.act<TicTacToe>(room, { type: "move", cell: 4 });
  await expectBoard(page, "....X....");
  await expect(page.getByText("You are watching")).toBeVisible();
});
