// An organiser's addresses and channels, with mail at a real SMTP server.

import { createHmac } from "node:crypto";
import {
  become,
  button,
  downloaded,
  expect,
  expectPresentable,
  link,
  PASSWORD,
  type Page,
  uniqueName,
} from "../harness/index.ts";
import { expectPlayingAs, openListed } from "../membership/room.ts";
import { cup, openPool } from "../predictor/pool.ts";
import { cells, confirm, join } from "../sweepstake/room.ts";
import { test } from "./outside.ts";

async function fillSweepstake(page: Page, people: string, channel: string): Promise<void> {
  await page.goto("new/sweepstake");
  await page.getByLabel("Paste the runners").fill("Name,Odds\nNorth,2/1\nSouth,4/1\nEast,5/1\nWest,9/1");
  await expect(page.getByLabel("Name of runner 1")).toHaveValue("North");
  await page.getByLabel("Title").fill("The Plate");
  await page.getByLabel("Race starts").fill(`${new Date().getFullYear() + 2}-05-23T20:00`);
  await page.getByLabel("Their names").fill(people);
  await page.getByText("Tell Slack, Teams or Discord").click();
  await page.getByLabel("A channel's URL").fill(channel);
}

test("an organiser pastes addresses and a channel's URL, and everyone gets their link", async ({
  outside: { listener, mail },
  server,
  page,
  visitor,
  bot,
}) => {
  const [operator, admin, name] = [await visitor(), await bot(), uniqueName("admin")];
  await admin.register(name, PASSWORD);
  await server.run("user", "promote", name);
  await become(operator, admin);
  await operator.goto("admin");
  await link(operator, "Settings").click();
  await operator.getByLabel("Domains that any organiser").fill("@Office.test");
  await button(operator, "Save the domains").click();
  await expect(operator.getByText("Saved.")).toBeVisible();
  await operator.close();

  const people = "Lovelace, Ada <ada@office.test>; jo.march@office.test; Sam <sam@elsewhere.test>";
  await fillSweepstake(page, people, `${listener.url}hook`);
  await page.getByText("Check the list: 3 of 3 with an address").click();
  await expectPresentable(page, "reach-create");
  await button(page, "Open the sweepstake").click();
  const secret = await page.getByLabel("Signing secret").inputValue();
  await expect(cells(page, "Members")).toHaveText([
    /Lovelace, Ada.*ada@office.testLast sent/,
    /Jo March.*jo.march@office.testLast sent/,
    /Sam.*sam@elsewhere.testDomain not allowed/,
  ]);
  await expectPresentable(page, "reach-people");
  await button(page, "I have kept it").click();

  const jo = await visitor();
  await jo.goto(await mail.link("jo.march@office.test", "#invite="));
  await join(jo);
  await expectPlayingAs(jo, "Jo March");
  const adas = await mail.link("ada@office.test", "#invite=");
  const file = await downloaded(page, () => button(page, "Links for a mail merge").click());
  expect(file).toContain(`"Lovelace, Ada",${adas},ada@office.test`);

  await button(page, "More for Sam").click();
  await page.getByLabel("Their address").fill("sam@office.test");
  await button(page, "Save the address").click();
  const sams = await mail.link("sam@office.test", "#invite=");
  await button(page, "Send their link").click();
  expect(await mail.link("sam@office.test", "#invite=")).toBe(sams);
  await expectPresentable(page, "reach-person");
  await button(page, "Close").click();
  await button(page, "Send everyone their link").click();
  await confirm(page, "Send");
  expect(await mail.link("ada@office.test", "#invite=")).toBe(adas);

  await link(page, "Alerts").click();
  const channel = page.getByRole("list", { name: "Channels" });
  await channel.getByRole("button", { name: "Send a test" }).click();
  const { headers, body } = await listener.take("/hook");
  const signature = createHmac("sha256", Buffer.from(secret.replace("whsec_", ""), "base64"))
    .update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`)
    .digest("base64");
  expect(headers["webhook-signature"]).toBe(`v1,${signature}`);
  await expect(channel).toContainText("Last sent");
  listener.status = 410;
  await channel.getByRole("button", { name: "Send a test" }).click();
  await expect(channel).toContainText(/Switched off.*Failed.*410/);

  await page.getByLabel("Reminder 1", { exact: true }).fill("2");
  await button(page, "Remove reminder 2").click();
  await button(page, "Save the reminders").click();
  await expect(page.getByText("The reminders are saved")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel(/^Reminder \d/)).toHaveValue("2");
  await expectPresentable(page, "reach-alerts");
  await channel.getByRole("button", { name: "Remove" }).click();
  await confirm(page, "Remove");
  await expect(channel).toBeHidden();
});

test("addresses and a channel that could not be saved are kept, and the organiser is told", async ({
  page,
  tolerate,
}) => {
  tolerate(/ERR_FAILED.*addresses/);
  await page.route("**/addresses", (route) => (route.request().method() === "PUT" ? route.abort() : route.continue()));
  // This server may not post to its own machine, and refuses the URL when it is saved.
  const channel = "http://localhost/hook";
  await fillSweepstake(page, "Name\tEmail\nAda\tada@office.test\nJo\t", channel);
  await button(page, "Open the sweepstake").click();
  await expect(page.getByRole("alert")).toHaveText([/addresses are not saved/, /channel has not been added/]);
  await expect(cells(page, "Members")).toHaveCount(2);

  await page.unrouteAll();
  await button(page, "Save the addresses").click();
  await confirm(page, "They are the same");
  await expect(cells(page, "Members")).toHaveText([/Ada.*ada@office.test/, /Jo/]);
  await expect(page.getByText("addresses are not saved")).toBeHidden();
  await link(page, "Alerts").click();
  await expect(page.getByLabel("A channel's URL")).toHaveValue(channel);
});

test("a site with no mail offers none, but has a calendar and a way to chase people", async ({ page, bot }) => {
  const organiser = await bot();
  const pool = await openPool(organiser, cup());
  await become(page, organiser);
  await page.goto(`${pool.path}/organise/people`);
  await page.getByLabel("Names", { exact: true }).fill("ada@office.test\nJo <jo@office.test>");
  await button(page, "Add these 2").click();
  await expect(link(page, "Write to them")).toHaveAttribute("href", /^mailto:\?bcc=ada@office.test,jo@office.test&/);
  await expect(button(page, "Send everyone their link")).toBeHidden();

  await link(page, "Matches").click();
  await page.getByLabel("Your name").fill("Sam");
  await join(page);
  await expect(button(page, "Remind me")).toBeVisible();
  await expect(button(page, "E-mail me")).toBeHidden();
  await button(page, "Calendar").click();
  const calendar = await page.getByLabel("The calendar's address").inputValue();
  await expect(link(page, "Subscribe")).toHaveAttribute("href", calendar.replace("http:", "webcal:"));
  expect(await (await page.request.get(calendar)).text()).toContain("Oak Rovers");
  await expectPresentable(page, "reach-calendar");

  await page.goto("login");
  await expect(page.getByText("Whoever runs this site can give you a new one")).toBeVisible();
  await expect(link(page, "Forgot your password?")).toBeHidden();
});

test("a member confirms an address of their own, and later gets their lost link there", async ({
  outside: { mail },
  page,
  visitor,
  bot,
}) => {
  const room = await openListed(await bot(), ["ada"]);
  await page.goto(room.linkOf("ada"));
  await join(page);
  await button(page, "E-mail me").click();
  await page.getByLabel("Your address").fill("ada@home.test");
  await button(page, "Send a confirmation").click();
  await expect(page.getByRole("dialog")).toContainText("Not confirmed yet");
  await expectPresentable(page, "reach-own-address");

  const other = await visitor();
  await other.goto(await mail.link("ada@home.test", "confirm#"));
  await button(other, "Confirm my address").click();
  await link(other, "Open the room").click();
  await button(other, "Lost your link?").click();
  await other.getByLabel("Your address").fill("ada@home.test");
  await button(other, "Send me the link").click();
  await expect(other.getByText("their link is on its way")).toBeVisible();
  expect(await mail.link("ada@home.test", "#invite=")).toContain(room.linkOf("ada"));

  await expect(page.getByRole("dialog")).toContainText("In use");
  await button(page, "Remove my address").click();
  await expect(page.getByRole("dialog")).not.toContainText("ada@home.test");
});
