// A leaderboard that is longer than its page.

import { become, expect, expectPresentable, PASSWORD, pressEnter, test, uniqueName } from "./harness/index.ts";
import { beat } from "./tictactoe-table.ts";

test("a player far down the board sees their neighbours, and can page to their place", async ({ page, bot }) => {
  async function account() {
    const player = await bot();
    await player.register(uniqueName(), PASSWORD);
    return player;
  }
  const me = await account();
  await Promise.all(Array.from({ length: 29 }, async () => beat(await account(), me)));
  const { total } = await me.http<{ total: number }>("api/boards/tictactoe");

  await become(page, me);
  await page.goto("boards");
  const mine = page.getByRole("row", { name: me.player.value?.name ?? "" });
  await expect(mine).toContainText("you");
  await expect(page.locator("tbody").first().getByRole("row")).toHaveCount(25);
  await expect(page.locator("tbody").last().getByRole("row")).toHaveCount(3);
  await expectPresentable(page, "long-board");

  await pressEnter(page.getByRole("link", { name: "Lower places" }));
  await expect(page.locator("tbody").getByRole("row")).toHaveCount(total - 25);
  await expect(mine).toBeVisible();
});
