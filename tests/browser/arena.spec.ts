// Rated play: an arena, a player's page, replays, bot accounts, and waiting for strangers.

import type { Client } from "@parlour/client";
import type { Table } from "@parlour/client/games/table";
import type { TicTacToe } from "@parlour/client/games/tictactoe";
import { become, button, expect, expectPresentable, link, PASSWORD, type Page, uniqueName } from "./harness/index.ts";
import { frame, STICKS, seats, test } from "./tables/table.ts";
import { seat } from "./tictactoe-table.ts";

const position = (page: Page) => page.getByRole("region", { name: "Replay" }).getByRole("status");

async function account(client: Client) {
  const { id, name } = await client.register(uniqueName(), PASSWORD);
  return { client, id, name: name ?? "" };
}

/** Pairs the two at five sticks. Gives the room, and the function that plays the round out, which `winner` wins. */
async function pairAtSticks(winner: Client, loser: Client) {
  const [{ room }] = await Promise.all([winner.match("sticks"), loser.match("sticks")]);
  const { you } = await winner.watch<Table>(room).until();
  const take = (player: Client, count: number) =>
    player.act<Table>(room, { type: "play", action: { type: "take", count } });
  async function play() {
    if (you.seat === 0) await take(winner, 1);
    await take(loser, 2);
    await take(winner, you.seat === 0 ? 2 : 3);
  }
  return { room, play };
}

test("a fifth round puts its players on the ladder, which leads to their pages and to replays", async ({
  page,
  bot,
}) => {
  const [ada, ben] = await Promise.all([bot().then(account), bot().then(account)]);
  for (let round = 1; round <= 4; round++) await (await pairAtSticks(ada.client, ben.client)).play();
  const fifth = await pairAtSticks(ada.client, ben.client);

  await become(page, ada.client);
  await page.goto("boards");
  await link(page, "Arenas").click();
  await link(page, STICKS).click();
  await expect(page.getByRole("list", { name: "Live rounds" })).toContainText(ben.name);
  await expect(page.getByText("Play 1 more rated round to join the ladder.")).toBeVisible();
  await fifth.play();
  const ladder = page.getByRole("table", { name: "People" });
  await expect(ladder.getByRole("rowheader")).toHaveText([`${ada.name} you`, ben.name]);
  await expectPresentable(page, "arena");

  await link(ladder, ben.name).click();
  await expect(page.getByRole("img", { name: /chart of the rating, from 1,500 to 1,[0-4]/ })).toBeVisible();
  await expect(page.getByRole("rowheader", { name: `Lost against ${ada.name}` })).toHaveCount(5);
  await expectPresentable(page, "player");

  await page.getByRole("link", { name: "Replay" }).first().click();
  await expect(frame(page).getByText("5 left")).toBeVisible();
  await page.getByRole("slider", { name: "Move" }).press("End");
  await expect(frame(page).getByText("0 left")).toBeVisible();
  await expect(position(page)).toContainText(`${ada.name} wins`);
  await button(page, "Previous move").click();
  await expect(position(page)).toContainText(`${ada.name}'s turn`);
  await expectPresentable(page, "arena-replay");
  await button(page, "Play").click();
  await expect(frame(page).getByText("0 left")).toBeVisible();
});

test("the result of a rated round shows the change of rating without a scroll, at a table and in tic-tac-toe", async ({
  page,
  bot,
}) => {
  const [ada, ben] = await Promise.all([bot().then(account), bot().then(account)]);
  const { room, play } = await pairAtSticks(ada.client, ben.client);
  await become(page, ada.client);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`r/${room}`);
  await expect(frame(page).getByText("5 left")).toBeVisible();
  await play();
  // By Glicko-2, one result between two newcomers moves each by 162.
  await expect(page.getByText("Your new rating: 1,662 +162")).toBeInViewport({ ratio: 1 });
  await expectPresentable(page, "table-rated");

  const [paired] = await Promise.all([ada.client.match("tictactoe"), ben.client.match("tictactoe")]);
  const isAdaX = (await ada.client.watch<TicTacToe>(paired.room).until()).you.marks.includes("x");
  await page.goto(`r/${paired.room}`);
  const [x, o] = isAdaX ? [ada, ben] : [ben, ada];
  for (const [turn, cell] of (isAdaX ? [0, 3, 1, 4, 8, 5] : [0, 3, 1, 4, 2]).entries())
    await (turn % 2 ? o : x).client.act<TicTacToe>(paired.room, { type: "move", cell });
  await expect(page.getByText("Your new rating: 1,338 −162")).toBeInViewport({ ratio: 1 });
  await expectPresentable(page, "tictactoe-rated");
  await ben.client.act<TicTacToe>(paired.room, { type: "new_game" });
  await expect(page.locator(".last-round")).toContainText("1,338 −162");
});

test("an account makes a bot, replaces its token, plays it and removes it", async ({ page, bot }) => {
  const owner = await account(await bot());
  const name = uniqueName("robot");
  await become(page, owner.client);
  await page.goto("account");
  await page.getByLabel("The new bot's name").fill(name);
  await button(page, "Make a bot").click();
  const token = page.getByRole("textbox", { name: `Token of ${name}` });
  const first = await token.inputValue();
  await button(page, `Replace the token of ${name}`).click();
  await button(page, "Replace it").click();
  await expect(token).not.toHaveValue(first);
  await expectPresentable(page, "account-bots");

  const program = await bot(await token.inputValue());
  const { room: friendly } = await program.create<TicTacToe>("tictactoe");
  await program.say(friendly, "Good luck");
  await page.goto(`r/${friendly}`);
  await page.getByRole("button", { name: "Chat" }).click();
  await expect(page.getByRole("log")).toContainText(`${name} bot`);

  const paired = program.match("tictactoe");
  await page.goto("arena/tictactoe");
  await link(page, "Play a bot account").click();
  const { room } = await paired;
  const { you } = await program.watch<TicTacToe>(room).until();
  await expect(seat(page, you.marks[0] === "x" ? "X" : "O").getByText("bot", { exact: true })).toBeVisible();

  const [x, o] = you.marks[0] === "x" ? [program, owner.client] : [owner.client, program];
  for (const [turn, cell] of [0, 3, 1, 4, 2].entries())
    await (turn % 2 ? o : x).act<TicTacToe>(room, { type: "move", cell });
  await page.goto(`replay/${room}`);
  await button(page, "Next move").click();
  await expect(position(page)).toContainText("Move 1 of 5");
  await expect(page.getByRole("img", { name: "Top left: X" })).toBeVisible();

  await link(page, name).click();
  await expect(page.getByText(`A program, run by ${owner.name}`)).toBeVisible();
  await link(page, "Your account").click();
  await expect(token).toHaveCount(0);
  await button(page, `Replace the token of ${name}`).click();
  await button(page, "Replace it").click();
  await expect(token).toBeVisible();
  await button(page, `Remove ${name}`).click();
  await button(page, "Remove for good").click();
  await expect(token).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Your bots" })).toHaveCount(0);
});

test("a guest who waits alone for a table of three is offered the bot, or a link to share", async ({ page }) => {
  await page.clock.install();
  await page.goto("new/sticks");
  await page.getByLabel("Table for").selectOption("3 players");
  await link(page, "Play anyone").click();
  await expect(page.getByText("Looking for 2 opponents")).toBeVisible();
  await expect(page.getByText("rated play needs an account")).toBeVisible();
  await page.clock.fastForward(4000);
  await expect(button(page, "Get a link to share")).toBeVisible();
  await button(page, "Play the bot instead").click();
  await expect(seats(page)).toHaveText([/you/, /bot/, /bot/]);
});
