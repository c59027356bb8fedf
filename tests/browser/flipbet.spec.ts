// FlipBet in the browser.

import type { FlipBet, Flipped, View } from "@parlour/client/games/flipbet";
import {
  become,
  byKeyboard,
  expect,
  expectPresentable,
  PASSWORD,
  type Page,
  test,
  uniqueName,
} from "./harness/index.ts";

const balance = (page: Page) => page.getByRole("definition").first();
const heads = (page: Page) => page.getByRole("button", { name: "Heads" });
const dollars = (amount: number) => `$${amount.toLocaleString("en-US")}`;

/** Bets on heads, and gives what the page says of it. */
async function bet(page: Page, amount: string): Promise<string> {
  await page.getByLabel("Your bet").fill(amount);
  await heads(page).click();
  await expect(heads(page)).toHaveAttribute("aria-busy", "false");
  return page.getByRole("region", { name: "The table" }).getByRole("status").innerText();
}

test("a newcomer signs up and bets, is refused bad amounts, and checks every flip", async ({ page }) => {
  const name = uniqueName();
  await page.goto("play/flipbet");
  await expect(page.getByRole("row", { name: "Jeff Bezos" })).toContainText("$100,000");
  await expectPresentable(page, "flipbet-welcome");
  await page.getByRole("link", { name: "Sign up to play" }).click();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");

  const refusals = {
    "0": /at least 1/,
    "-5": /at least 1/,
    "1.5": /whole number of dollars/,
    "1,5": /number value only/,
    $251: /Insufficient funds/,
    "99999999999999999999999": /Insufficient funds|number value only/,
  };
  for (const [amount, reason] of Object.entries(refusals)) {
    await bet(page, amount);
    await expect(page.getByRole("alert")).toHaveText(reason);
    await expect(balance(page)).toHaveText("$250");
  }

  let [held, streak] = [250, 0];
  for (let round = 0; round < 8; round++) {
    const said = await bet(page, " $10 ");
    streak = said.startsWith("Heads") ? streak + 1 : 0;
    held += streak ? 10 * streak : -10;
    expect(said).toBe(streak ? `Heads! You win $${10 * streak}.` : "Tails. You lose $10.");
    await expect(page.getByRole("definition")).toHaveText([dollars(held), `${streak + 1}×`]);
  }
  await expect(page.getByRole("row", { name })).toContainText(dollars(held));
  await byKeyboard(page.getByRole("button", { name: "Tails" }));
  await expect(page.getByText("The last 9 bets")).toBeVisible();
  await expectPresentable(page, "flipbet");

  await byKeyboard(page.getByRole("link", { name: "Check my flips" }));
  await expect(page.getByText("9 flips cannot be recomputed")).toBeVisible();
  await byKeyboard(page.getByRole("button", { name: "Reveal it" }));
  await expect(page.getByText("9 flips recomputed in this browser")).toBeVisible();
  await expectPresentable(page, "flipbet-check");

  await page.route("**/api/rooms/*/history*", async (route) => {
    const json = await (await route.fetch()).json();
    const { event } = json.entries[3];
    event.coin = event.coin === "heads" ? "tails" : "heads";
    await route.fulfill({ json });
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(
    "1 flip did not recompute. The balance or the streak after bet 3",
  );
});

test("a bet made elsewhere shows at once, and the house rescues a player who loses all", async ({ page, bot }) => {
  const player = await bot();
  await player.register(uniqueName(), PASSWORD);
  const { room } = await player.create<FlipBet>("flipbet");
  await become(page, player);
  await page.goto("play/flipbet");
  await expect(balance(page)).toHaveText("$250");
  await player.act<FlipBet>(room, { type: "bet", side: "tails", amount: 7 });
  await expect(balance(page)).toHaveText(/^\$(257|243)$/);

  let said = "";
  while (!said.startsWith("Tails")) said = await bet(page, await balance(page).innerText());
  expect(said).toBe("Tails. YOU LOSE, but here is $50 on the house");
  await expect(balance(page)).toHaveText("$50");
});

test("a double tap with no animation is one bet, and so is one that waits through a change of tab", async ({
  page,
  bot,
  server,
}) => {
  const player = await bot();
  await player.register(uniqueName(), PASSWORD);
  const { room } = await player.create<FlipBet>("flipbet");
  const bets = async () => (await player.http<{ view: View }>(`api/rooms/${room}`)).view.recent.length;
  await become(page, player);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("play/flipbet");
  // The page times the gap itself, so that a busy machine cannot stretch it past the table's pause.
  await heads(page).evaluate(async (button: HTMLElement) => {
    button.click();
    await new Promise((later) => setTimeout(later, 150));
    button.click();
  });
  await expect(heads(page)).toHaveAttribute("aria-busy", "false");
  expect(await bets()).toBe(1);

  // The other tab's script is fetched while there is still a server to give it.
  await page.getByRole("link", { name: "Check my flips" }).click();
  await expect(page.getByText("1 flip cannot be recomputed")).toBeVisible();
  await page.goBack();
  await server.kill();
  await heads(page).click();
  await page.route("**/api/rooms/*/history*", (route) => route.fulfill({ json: { entries: [] } }));
  await page.getByRole("link", { name: "Check my flips" }).click();
  await expect(heads(page)).toBeHidden();
  await page.goBack();
  await expect(heads(page)).toHaveAttribute("aria-busy", "true");
  await heads(page).dispatchEvent("click");
  await server.start();
  await expect(heads(page)).toHaveAttribute("aria-busy", "false");
  expect(await bets()).toBe(2);
});

test("passing the house's leader is celebrated", async ({ page, bot }) => {
  const player = await bot();
  await player.register(uniqueName(), PASSWORD);
  const { room } = await player.create<FlipBet>("flipbet");
  const latest = async () => (await player.http<{ view: View }>(`api/rooms/${room}`)).view;
  await become(page, player);
  await page.goto("play/flipbet");

  // The bot stakes what it can without passing the leader, until one win on the page would.
  let said = "";
  while (!said.startsWith("Heads")) {
    let { balance: held, multiplier } = await latest();
    while (held < 60_000) {
      // Kelly's stake grows a balance fastest, and so keeps an unlucky run short.
      const kelly = Math.ceil((held * (multiplier - 1)) / (2 * multiplier)) || 1;
      const amount = Math.min(kelly, Math.floor((100_000 - held) / multiplier));
      const flip = (await player.act<FlipBet>(room, { type: "bet", side: "heads", amount })).result as Flipped;
      [held, multiplier] = [flip.balance, flip.streak + 1];
    }
    await expect(balance(page)).toHaveText(dollars(held));
    said = await bet(page, String(100_001 - held));
  }
  expect(said).toContain("You have passed Jeff Bezos!");
  await expectPresentable(page, "flipbet-passed");
});
