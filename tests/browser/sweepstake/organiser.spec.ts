// A sweepstake as its organiser meets it, from a file of runners to the payouts.

import { readFileSync } from "node:fs";
import type { Sweepstake } from "@parlour/client/games/sweepstake";
import {
  become,
  button,
  byKeyboard,
  downloaded,
  expect,
  expectPresentable,
  link,
  listenTo,
  type Page,
  realData,
  test,
} from "../harness/index.ts";
import { cells, confirm, drawHorse, join, openSweepstake, rowOf, viewOf } from "./room.ts";

const NEXT_YEAR = new Date().getFullYear() + 1;
const roomOf = (page: Page) => /\/r\/([^/]+)/.exec(page.url())?.[1] ?? "";

test("an organiser runs the 2015 Grand National from its card to the payouts", async ({ page, visitor }) => {
  test.slow();
  const names = Array.from({ length: 30 }, (_, index) => `Member ${index + 1}`);
  const result = readFileSync(realData("grand-national-2015-result.csv"), "utf8").split("\n");
  const finishers = result.flatMap((line) => /^\d+,([^,]+)/.exec(line)?.[1] ?? []);

  await page.goto("new/sweepstake");
  await page.getByLabel("Choose a file").setInputFiles(realData("grand-national-2015-card.csv"));
  await expect(page.getByText("39 runners")).toBeVisible();
  await page.getByLabel("Odds of runner 17").fill("25/1");
  await page.getByLabel("Title").fill("Grand National 2015");
  await page.getByLabel("Race starts").fill(`${NEXT_YEAR}-04-11T16:15`);
  await page.getByLabel("Their names").fill(names.join("\n"));
  await page.getByLabel("Stake for each horse").fill("2.35");
  await page.getByLabel("Currency").selectOption("GBP");
  await page.getByLabel("Prizes by place").fill("50, 30, 20");
  await expect(page.getByText("30 people and 39 horses: 9 would be left over")).toBeVisible();
  await expectPresentable(page, "sweepstake-create");
  await byKeyboard(page.getByLabel("Prize for last place"));

  await page.getByLabel("Member 2 has paid").check();
  await expect(page.getByText("1 of 30 have paid")).toBeVisible();
  await expectPresentable(page, "sweepstake-people");
  const room = roomOf(page);
  await button(page, "More for Member 2").click();
  const invitation = await page.getByLabel("The link of Member 2", { exact: true }).inputValue();
  await page.keyboard.press("Escape");

  const member = await visitor();
  await member.goto(invitation);
  await join(member);
  await link(member, "Select Horse").click();
  await expect(member.getByLabel("Your name")).toHaveValue("Member 2");
  const own = await drawHorse(member);
  await member.close();

  await byKeyboard(link(page, "Draw"));
  await expect(page.getByText("30 members, 1 horse drawn, 38 free")).toBeVisible();
  await expectPresentable(page, "sweepstake-draw");
  await byKeyboard(button(page, "All at once"));
  await confirm(page, "Draw");
  await expect(page.getByText("30 horses drawn, 9 free")).toBeVisible();

  const drawn = (await viewOf(page, room)).runners;
  const faller = drawn.find(({ name, picks }) => picks.length > 0 && name !== own && !finishers.includes(name));
  await link(page, "Horses").click();
  await button(page, `Withdraw ${faller?.name}`).click();
  await expectPresentable(page, "sweepstake-withdraw");
  await confirm(page, "Withdraw it");
  await expect(page.getByText("a draw cannot be undone")).toBeVisible();
  await confirm(page, "Withdraw");
  await expect(page.getByText("Non-runner", { exact: true })).toBeVisible();

  // Eight horses are unheld, so the first eleven home include three that are held.
  const { runners } = await viewOf(page, room);
  const home = finishers.slice(0, 11).flatMap((name) => runners.filter((runner) => runner.name === name));
  const [first, second, third] = home.filter((runner) => runner.picks.length > 0);
  const payouts = (...placed: (typeof first)[]) =>
    ["35.25", "21.15", "14.10"].map((pounds, place) => {
      const { name, picks } = placed[place];
      return `${["1st", "2nd", "3rd"][place]}${picks[0].name}${name}£${pounds}`;
    });

  await link(page, "Result").click();
  await button(page, "Close them now").click();
  await confirm(page, "Close the picks");
  const muddled = home.map((runner) => (runner === first ? second : runner === second ? first : runner));
  for (const [index, { id }] of muddled.entries()) {
    await page.getByLabel(`Finisher ${index + 1}`, { exact: true }).selectOption(String(id));
    if (index === 1) await expect(page.getByText("Add more places")).toBeVisible();
  }
  await button(page, "Save the result").click();
  await confirm(page, "Save");
  await expect(cells(page, "Payouts")).toHaveText(payouts(second, first, third));

  await page.getByLabel(`Finisher ${home.indexOf(first) + 1}`, { exact: true }).selectOption(String(first.id));
  await page.getByLabel("This result is final").check();
  await button(page, "Correct the result").click();
  await confirm(page, "Save");
  await expect(cells(page, "Payouts")).toHaveText(payouts(first, second, third));

  await link(page, "Table").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Winner" })).toContainText("Many Clouds");
  await expect(rowOf(page, "Many Clouds")).toContainText("25/1");
  await expect(rowOf(page, own)).toContainText("Member 2");
  await expect(rowOf(page, faller?.name ?? "").locator("s")).toHaveText([
    faller?.name ?? "",
    faller?.picks[0].name ?? "",
  ]);
  await expectPresentable(page, "sweepstake-finished");

  const rows = (await downloaded(page, () => link(page, "Export CSV").click())).split(/\r?\n/);
  expect(rows.filter((row) => row.includes(",held,"))).toHaveLength(30);
  expect(rows.find((row) => row.includes(",35.25,"))).toMatch(
    new RegExp(`^${first.name},[\\d.]+,${first.picks[0].name},`),
  );

  await link(page, "Print").click();
  await expect(page.getByRole("list", { name: "Sheet" }).getByRole("listitem")).toHaveCount(38);
  await page.getByLabel("Slips to cut out").check();
  await expect(page.getByRole("list", { name: "Slips" }).getByRole("listitem")).toHaveCount(30);
  await expectPresentable(page, "sweepstake-slips");

  await byKeyboard(link(page, "History"));
  await expect(
    page.getByText("corrected the result (final): 1st Many Clouds, 2nd Saint Are, 3rd Monbeg Dude"),
  ).toBeVisible();
  await expectPresentable(page, "sweepstake-history");
  await link(page, "Check this draw").click();
  await expect(page.getByText("31 picks recomputed in this browser")).toBeVisible();
});

test("London in summer, New York and Tokyo count down to the instant that the organiser meant", async ({ visitor }) => {
  const [london, newYork, tokyo] = await Promise.all(
    ["Europe/London", "America/New_York", "Asia/Tokyo"].map((timezoneId) => visitor({ timezoneId })),
  );
  await tokyo.goto("new/sweepstake");
  await tokyo.getByLabel("Paste the runners").fill("Slow Kettle, 25/1\nReply To All, evens");
  await expect(tokyo.getByText("2 runners")).toBeVisible();
  await tokyo.getByLabel("Title").fill("The July Cup");
  await tokyo.getByLabel("Race starts").fill("2031-03-30T01:30");
  await tokyo.getByLabel("Time zone").selectOption("Europe/London");
  await expect(tokyo.getByText("The clocks go forward and skip that time")).toBeVisible();
  await tokyo.getByLabel("Race starts").fill("2031-10-26T01:30");
  await tokyo.getByLabel("The second (UTC+00:00)").check();
  await expect(tokyo.getByText(/That is 26 Oct 2031, 10:30 .* where you are/)).toBeVisible();
  await tokyo.getByLabel("Race starts").fill(`${NEXT_YEAR}-07-01T16:15`);
  await button(tokyo, "Open the sweepstake").click();
  await link(tokyo, "Table").click();
  expect((await viewOf(tokyo, roomOf(tokyo))).zone).toBe("Europe/London");

  await newYork.clock.setSystemTime(Date.now() + 600_000);
  for (const page of [london, newYork]) await page.goto(tokyo.url());
  const closes = Date.UTC(NEXT_YEAR, 6, 1, 14, 15);
  const shown = new Map([
    [london, `1 Jul ${NEXT_YEAR}, 16:15`],
    [newYork, `1 Jul ${NEXT_YEAR}, 11:15`],
    [tokyo, `2 Jul ${NEXT_YEAR}, 00:15`],
  ]);
  for (const [page, start] of shown) {
    await expect(page.locator("time").nth(1)).toContainText(start);
    for (const [timer, deadline] of [closes, closes + 3_600_000].entries()) {
      const error = async () => {
        const [days, hours, minutes, seconds] = (await page.getByRole("timer").nth(timer).innerText())
          .split(/d |:/)
          .map(Number);
        return Math.abs(Date.now() + (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000 - deadline);
      };
      await expect.poll(error).toBeLessThan(3_000);
    }
  }
});

test("an organiser drops a file, points to the right column, mends a name and takes their own place", async ({
  page,
}) => {
  await page.goto("new/sweepstake");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["Name,Song,Odds\nNorth,Snow Again,2.5\nSouth,Sun Again,4\n"], "songs.csv"));
    return dragged;
  });
  await page.getByLabel("Paste the runners").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByLabel("Name of song 1")).toHaveValue("North");
  await page.getByText("Point to the columns").click();
  await page.getByLabel("Names", { exact: true }).selectOption("2");
  await expect(page.getByLabel(/^Name of \w+ 1$/)).toHaveValue("Snow Again");

  await page.getByLabel("Title").fill("Songs");
  await page.getByLabel("Contest starts").fill(`${NEXT_YEAR}-05-23T20:00`);
  await page.getByLabel("Their names").fill("ada, Jo, ADA");
  await button(page, "Open the sweepstake").click();
  await expect(page.getByRole("alert")).toContainText("“ADA” is in the list twice");
  await page.getByLabel("Their names").fill("ada, Jo, Member 3");
  await button(page, "Let 2 people share a song").click();
  await button(page, "Open the sweepstake").click();
  await expect(cells(page, "Members")).toHaveCount(3);
  await button(page, "More for Jo").click();
  await button(page, "This is me").click();
  await link(page, "Table").click();
  await link(page, "Select Song").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Jo");
  await link(page, "Back").click();
  await expect(link(page, "Organise")).toBeVisible();
  expect(await viewOf(page, roomOf(page))).toMatchObject({
    copies: 2,
    runners: [{ name: "Snow Again" }, { name: "Sun Again" }],
  });
});

test("an organiser recovers their room in another browser, and replaces, promotes and removes", async ({
  page,
  bot,
  visitor,
}) => {
  const creator = await bot();
  const { room } = await openSweepstake(creator, { members: "listed" });
  const { you } = await creator.watch<Sweepstake>(room).until();
  await page.goto(`r/${room}#invite=${you.code}`);
  await join(page);
  await link(page, "Organise").click();
  await expect(page.getByText("Nobody yet")).toBeVisible();
  await page.getByLabel("Names").fill("ada");
  await button(page, "Add").click();
  await button(page, "More for ada").click();
  const field = page.getByLabel("The link of ada", { exact: true });
  const lost = await field.inputValue();
  await button(page, "Replace the link").click();
  await confirm(page, "Replace");
  await expect(field).not.toHaveValue(lost);
  await expectPresentable(page, "sweepstake-person");

  const ada = await visitor();
  await ada.goto(lost);
  await expect(ada.getByRole("alert")).toContainText("has been replaced");
  await ada.goto(await field.inputValue());
  await join(ada);
  await link(ada, "Select Horse").click();
  const horse = await drawHorse(ada);
  await link(ada, "Back").click();

  await button(page, "Make an organiser").click();
  await confirm(page, "Make organiser");
  await expect(link(ada, "Organise")).toBeVisible();
  await expect(button(page, "Make an organiser")).toBeHidden();
  await button(page, "Remove them").click();
  await confirm(page, "Remove");
  await expect(rowOf(ada, horse)).toContainText("Freeada (member removed)");
  await expect(link(ada, "Organise")).toBeHidden();
});

test("a reserve, an edit, a dead heat and calling the race off all reach the table", async ({ page, bot }) => {
  const organiser = await bot();
  const { room } = await openSweepstake(organiser, { stake: 500, currency: "GBP", prizes: [50, 30, 20] });
  await organiser.act<Sweepstake>(room, { type: "add_members", names: ["ada", "Jo", "Member 3"] });
  await organiser.act<Sweepstake>(room, { type: "draw_all" });
  const [one, two, three] = (await viewOf(page, room)).runners.map(({ picks }) => picks[0].name);
  await become(page, organiser);

  await page.goto(`r/${room}/organise/settings`);
  await expect(page.getByLabel("Stake for each horse")).toBeDisabled();
  await page.getByLabel("Title").fill("The Office Vase");
  await expectPresentable(page, "sweepstake-settings");
  await byKeyboard(button(page, "Save the changes"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Office Vase");

  await link(page, "Horses").click();
  await byKeyboard(button(page, "Edit Slow Kettle"));
  await page.getByLabel("Odds", { exact: true }).fill("33-1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row", { name: "Slow Kettle" })).toContainText("33/1");
  await button(page, "Withdraw Lost Umbrella").click();
  await page.getByLabel("Reserve").fill("Spare Key");
  await confirm(page, "Withdraw it");
  await confirm(page, "Withdraw");
  await expect(page.getByRole("row", { name: "Spare Key" })).toContainText(three);

  await organiser.act<Sweepstake>(room, { type: "close" });
  await link(page, "Result").click();
  for (const [index, id] of ["0", "1", "3"].entries()) await page.getByLabel(`Finisher ${index + 1}`).selectOption(id);
  await page.getByLabel("Dead heat").first().check();
  await button(page, "Save the result").click();
  await confirm(page, "Save");
  await expect(cells(page, "Payouts")).toHaveText([
    `1st${one}Slow Kettle£6`,
    `1st${two}Reply To All£6`,
    `3rd${three}Spare Key£3`,
  ]);

  await expectPresentable(page, "sweepstake-dead-heat");

  await button(page, "Call the race off").click();
  await confirm(page, "Call it off");
  await link(page, "Table").click();
  await expect(cells(page, "Refunds")).toHaveText([/£5$/, /£5$/, /£5$/]);
  await link(page, "Check this draw").click();
  await expect(page.getByText("3 picks recomputed in this browser")).toBeVisible();
});

test("one click on the home page shows a newcomer a whole draw", async ({ page }) => {
  await page.clock.install();
  await page.goto("./");
  const expectTold = await listenTo(page);
  await page.locator('a[href="new/sweepstake?sample"]').click();
  await expectTold("You drew");
  await expectPresentable(page, "sweepstake-show");
  // Each horse is held in view for 1.7 s.
  await expect(async () => {
    await page.clock.fastForward(1700);
    expect(await page.getByText("8 of 8 drawn").isVisible()).toBe(true);
  }).toPass({ intervals: [100], timeout: 60_000 });
  await byKeyboard(button(page, "Run the race"));
  await expect(cells(page, "Payouts")).toHaveText([/^1st.*£8$/, /^2nd.*£4\.80$/, /^3rd.*£3\.20$/]);
});
