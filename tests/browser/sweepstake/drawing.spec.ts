// The select screen and the big screen say only what is still so.

import type { Sweepstake } from "@parlour/client/games/sweepstake-latest";
import { button, expect, link, listenTo, test } from "../harness/index.ts";
import { confirm, drawnHorse, join, openSweepstake, organise, previewed, viewOf } from "./room.ts";

test("a double tap only starts the randomizer, and the screen forgets a horse that is withdrawn", async ({
  page,
  bot,
}) => {
  const organiser = await bot();
  const { room, invite } = await openSweepstake(organiser, { non_runner: "refund" });
  await page.clock.install();
  await page.goto(`r/${room}/select#invite=${invite}`);
  await page.getByLabel("Your name").first().fill("ada");
  await join(page);
  await expect(page.getByText("Playing as ada")).toBeVisible();

  await page.clock.pauseAt(Date.now() + 2_000);
  await button(page, "Start Randomizer").click();
  await expect(button(page, "Stop Randomizer")).toBeVisible();
  await page.clock.runFor(150);
  await expect(button(page, "Stop Randomizer")).toBeDisabled();
  await button(page, "Stop Randomizer").click({ force: true });
  await page.clock.resume();
  await expect(button(page, "Stop Randomizer")).toBeEnabled();
  expect((await viewOf(page, room)).chosen).toBe(0);
  await button(page, "Stop Randomizer").click();
  const horse = await drawnHorse(page);

  const runner = (await viewOf(page, room)).runners.findIndex(({ name }) => name === horse);
  await organiser.act<Sweepstake>(room, { type: "withdraw", runner });
  await expect(page.getByText("and any stake is refunded.")).toBeVisible();
  await expect(page.getByText("You drew")).toBeHidden();

  await button(page, "Start Randomizer").click();
  await expect(button(page, "Stop Randomizer")).toBeVisible();
  await organiser.act<Sweepstake>(room, { type: "close" });
  await expect(page.getByText("Nothing was drawn. Picks have closed.")).toBeVisible();
});

test("a double tap does not answer a preview, and one that is overtaken is asked again", async ({ page, bot }) => {
  const organiser = await bot();
  const { room } = await openSweepstake(organiser);
  await organiser.act<Sweepstake>(room, { type: "add_members", names: ["ada"] });
  await organise(page, organiser, `${room}/organise/draw`);
  await button(page, "All at once").click();
  await button(page.getByRole("dialog"), "Draw").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(previewed(page)).toHaveText([/^ada/]);

  await organiser.act<Sweepstake>(room, { type: "add_members", names: ["Jo"] });
  await confirm(page, "Draw");
  await expect(page.getByText("The room changed while you were reading")).toBeVisible();
  await expect(previewed(page)).toHaveCount(2);
  expect((await viewOf(page, room)).chosen).toBe(0);
  await confirm(page, "Draw");
  await expect(page.getByText("2 members, 2 horses drawn")).toBeVisible();
});

test("the big screen asks before it draws, and is not done while a member has no horse", async ({ page, bot }) => {
  const [organiser, nameless] = [await bot(), await bot()];
  const { room, invite } = await openSweepstake(organiser, { runners: [{ name: "One" }, { name: "Two" }] });
  await organiser.act<Sweepstake>(room, { type: "add_members", names: ["ada"] });
  await nameless.act<Sweepstake>(room, { type: "join", invite });
  await organise(page, organiser, room);
  await link(page, "Big screen").click();
  await button(page, "Draw the next").click();
  await expect(previewed(page)).toHaveText([/^ada/]);
  await expect(page.getByText("a draw cannot be undone")).toBeVisible();
  await confirm(page, "Start the draw");
  await expect(page.getByText("1 of 2 drawn")).toBeVisible();
  await button(page, "Draw the next").click();
  await expect(page.getByText("1 member has no horse. Only those with a name")).toBeVisible();

  await nameless.act<Sweepstake>(room, { type: "spin", name: "Member 2" });
  await button(page, "Draw the next").click();
  await expect(page.getByText("The draw is done.")).toBeVisible();
  await organiser.act<Sweepstake>(room, { type: "withdraw", runner: 0 });
  await expect(page.getByText("1 member has no horse, and none is free.")).toBeVisible();
});

test("the limit on picks is said before the draw, and when it stops one", async ({ page, bot }) => {
  const organiser = await bot();
  const { room } = await openSweepstake(organiser, { copies: 1_100, picks_per_member: 3 });
  for (const list of ["A", "B"]) {
    const names = Array.from({ length: 550 }, (_, number) => `Colleague ${list}${number}`);
    await organiser.act<Sweepstake>(room, { type: "add_members", names });
  }
  await organise(page, organiser, `${room}/organise/draw`);
  await expect(page.getByText("a sweepstake holds at most 3,000 picks")).toBeVisible();
  const expectTold = await listenTo(page);
  await button(page, "All at once").click();
  await confirm(page, "Draw");
  await expectTold("horses drawn. This sweepstake is full at");
});

test("on a short phone the randomizer's button is clear of the bar of reactions", async ({ page, bot }) => {
  const { room, invite } = await openSweepstake(await bot());
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`r/${room}/select#invite=${invite}`);
  await page.getByLabel("Your name").first().fill("ada");
  await join(page);
  await expect(page.getByText("Playing as ada")).toBeVisible();
  await page.reload();
  const start = await button(page, "Start Randomizer").boundingBox();
  const dock = await page.locator(".dock-bar").boundingBox();
  expect((start?.y ?? 640) + (start?.height ?? 0)).toBeLessThanOrEqual(dock?.y ?? 0);
});
