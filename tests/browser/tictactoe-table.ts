// A tic-tac-toe page as a player sees it, for the tests that need some game to play.

import type { Client } from "@parlour/client";
import type { Config, TicTacToe } from "@parlour/client/games/tictactoe";
import { button, expect, type Page } from "./harness/index.ts";

export const cell = (page: Page, index: number) =>
  page.getByRole("group", { name: "Board" }).getByRole("button").nth(index);
export const situation = (page: Page) => page.getByRole("region", { name: "Game" }).getByRole("status");
export const seat = (page: Page, mark: "X" | "O") => page.getByRole("group", { name: `Player ${mark}` });

/** `board` is nine characters, row by row, such as `X.O......`. */
export async function expectBoard(page: Page, board: string): Promise<void> {
  const cells = page.getByRole("group", { name: "Board" }).getByRole("button");
  const labels = () => cells.evaluateAll((all) => all.map((it) => /: ([XO])/.exec(it.ariaLabel ?? "")?.[1] ?? "."));
  await expect.poll(async () => (await labels()).join("")).toBe(board);
}

/** The bot opens a room as X, and the page takes O's seat. */
export async function sitOpposite(bot: Client, page: Page, { site = "", config = {} as Partial<Config> } = {}) {
  const { room } = await bot.create<TicTacToe>("tictactoe", config);
  await page.goto(`${site}r/${room}`);
  await button(page, "Take the seat").click();
  await expect(seat(page, "O")).toContainText("you");
  return bot.watch<TicTacToe>(room);
}

/** Two bots play a round that X wins. */
export async function beat(x: Client, o: Client): Promise<string> {
  const { room } = await x.create<TicTacToe>("tictactoe");
  await o.act<TicTacToe>(room, { type: "join" });
  for (const [turn, cell] of [0, 3, 1, 4, 2].entries())
    await (turn % 2 ? o : x).act<TicTacToe>(room, { type: "move", cell });
  return room;
}
