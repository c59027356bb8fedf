// The WordPress plugin in a real WordPress, framing a real server.

import type { Client } from "@parlour/client";
import type { Sweepstake } from "@parlour/client/games/sweepstake";
import { test as base, expect, expectNoSidewaysScroll, type Page, vouchToken } from "../browser/harness/index.ts";
import { Site } from "./site.ts";

const SECRET = "a secret of <some> length & 'quotes'";
const HORSES = ["Ace", "Bay", "Cob", "Dun", "Elk"];
/** The display name of the user `ada`. */
const ADA = "ada & “co”";

const test = base.extend<{ room: string }, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = new Site();
      try {
        await site.start();
        await use(site);
      } finally {
        await site.remove();
      }
    },
    { scope: "worker", timeout: 300_000 },
  ],

  // A sweepstake for vouched members, which the administrator has chosen on the settings page.
  room: async ({ site, server, bot, visitor, tolerate }, use) => {
    tolerate(/favicon\.ico/);
    await server.run("settings", "set", "vouch", "secret", SECRET);
    const room = await openSweepstake(await bot());
    const admin = await visitor();
    await site.logIn(admin, "admin", settingsPage(site));
    await save(admin, { "Server address": server.url, Room: `${server.url}r/${room}#invite=PRIVATE`, Secret: SECRET });
    await expect(admin.getByText("Settings saved.")).toBeVisible();
    await admin.close();
    await use(room);
    expect(site.complaints()).toEqual([]);
  },
});

async function openSweepstake(organiser: Client): Promise<string> {
  const runners = HORSES.map((name, index) => ({ name, odds: `${index + 2}/1` }));
  const config = { title: "The Office Cup", starts_at: Date.now() + 86_400_000, members: "vouched" as const, runners };
  return (await organiser.create<Sweepstake>("sweepstake", config)).room;
}

const settingsPage = (site: Site) => `${site.url}/wp-admin/options-general.php?page=parlour`;
const frame = (page: Page) => page.frameLocator("iframe.parlour");
const start = (page: Page) => frame(page).getByRole("button", { name: "Start Randomizer" });

/** Makes the window tall, since Chromium leaves another site's frame unpainted in a full-page screenshot. */
async function picture(page: Page, name: string): Promise<void> {
  await page.setViewportSize({ width: page.viewportSize()?.width ?? 1280, height: 1500 });
  await page.screenshot({ path: test.info().outputPath(name) });
}

async function save(admin: Page, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await admin.getByLabel(label, { exact: true }).fill(value);
  await Promise.all([admin.waitForEvent("load"), admin.getByRole("button", { name: "Save Changes" }).click()]);
}

test("a logged-in user draws a horse, a visitor cannot, and each shortcode shows it live", async ({
  site,
  room,
  page,
  visitor,
}) => {
  const select = await site.publish("Draw", '[THAT game="gnss" screen="select"]');
  await page.goto(select);
  await expect(frame(page).getByText("log in on the site")).toBeVisible();
  await expect(start(page)).toBeDisabled();
  await picture(page, "visitor.png");

  const watchers = [page, await visitor({ viewport: { width: 360, height: 740 } })];
  for (const [index, shortcode] of [
    `[parlour room="${room}" screen="table"]`,
    '[THAT game="gnss" screen="table"]',
  ].entries()) {
    const watcher = watchers[index] as Page;
    await watcher.goto(await site.publish(`Table ${index + 1}`, shortcode));
    await expect(frame(watcher).getByText("Elk").first()).toBeVisible();
  }

  const ada = await visitor();
  await site.logIn(ada, "ada", select);
  await expect(frame(ada).getByLabel("Your name")).toHaveValue(ADA);
  await start(ada).click();
  await frame(ada).getByRole("button", { name: "Stop Randomizer" }).click();
  await expect(frame(ada).getByText(/You drew \w+!/)).toBeVisible();
  await picture(ada, "drawn.png");

  for (const [index, watcher] of watchers.entries()) {
    await expect(frame(watcher).getByText(ADA).first()).toBeVisible();
    const overflow = () =>
      frame(watcher)
        .locator("html")
        .evaluate((html) => html.scrollHeight - innerHeight);
    await expect.poll(overflow).toBeLessThanOrEqual(1);
    await picture(watcher, `table-${index + 1}.png`);
  }
  await expectNoSidewaysScroll(watchers[1] as Page);

  // The same user in another browser is the same member, and in the first browser nobody is once she logs out.
  await site.logIn(page, "ada", select);
  await expect(frame(page).getByText("You have no picks left.")).toBeVisible();
  await ada.context().clearCookies();
  await ada.reload();
  await expect(frame(ada).getByText("log in on the site")).toBeVisible();
});

test("a page that was cached for one user serves the next as themselves", async ({ site, room, page, visitor }) => {
  const url = await site.publish("Cached", `[parlour room="${room}" screen="select"]`);
  await site.logIn(page, "ada", url);
  const body = await page.evaluate(async () => (await fetch(location.href)).text());
  expect(body).not.toMatch(/eyJ|some> length/);

  const next = await visitor();
  const cached = site.cache(body);
  await next.goto(cached);
  await expect(start(next)).toBeDisabled();
  const answered = next.waitForResponse((reply) => reply.url().includes("parlour_vouch"));
  await site.logIn(next, "member3", cached);
  expect((await answered).headers()["cache-control"]).toContain("no-cache");
  await expect(frame(next).getByLabel("Your name")).toHaveValue("Member 3");
});

test("a forged or expired token is refused, and so is a room that no page shows", async ({
  site,
  room,
  page,
  bot,
  tolerate,
}) => {
  const url = await site.publish("Tokens", '[parlour screen="select"]');
  const soon = Math.floor(Date.now() / 1000) + 120;
  const claims = { sub: "1", name: "admin", room, exp: soon };
  const answerWith = (vouch: string) => page.route(/parlour_vouch/, (route) => route.fulfill({ json: { vouch } }));
  for (const [token, reason] of [
    [vouchToken("another secret altogether", claims), "not properly signed"],
    [vouchToken(SECRET, { ...claims, exp: soon - 600 }), "has expired"],
  ] as const) {
    await answerWith(token);
    await page.goto(url);
    await expect(frame(page).getByText(reason)).toBeVisible();
    await expect(start(page)).toBeDisabled();
  }
  await answerWith(vouchToken(SECRET, claims));
  await page.goto(url);
  await expect(start(page)).toBeEnabled();

  await page.unrouteAll();
  await site.logIn(page, "ada", url);
  tolerate(/status of 403/);
  const asks = (await page.locator("iframe.parlour").getAttribute("data-parlour-vouch")) ?? "";
  const status = (url: string) => page.evaluate(async (url) => (await fetch(url)).status, url);
  expect(await status(asks)).toBe(200);
  expect(await status(asks.replace(room, await openSweepstake(await bot())))).toBe(403);
});

test("wrong settings and shortcodes are explained to those who can mend them", async ({
  site,
  server,
  room,
  page,
  visitor,
}) => {
  await site.logIn(page, "admin", settingsPage(site));
  await save(page, { "Server address": "javascript:alert(1)", Room: '"><script>alert(1)</script>', Secret: "short" });
  for (const fault of ["The server address must", "The room must", "The secret must"]) {
    await expect(page.getByText(fault)).toBeVisible();
  }
  await expect(page.getByLabel("Server address")).toHaveValue(server.url.replace(/\/$/, ""));
  await expect(page.getByLabel("Room", { exact: true })).toHaveValue(room);
  expect(await page.content()).not.toContain("length &amp;");
  await picture(page, "settings.png");

  const url = await site.publish(
    "Slips",
    `[parlour room='x" onload="alert(1)'] [parlour screen="tabel"] [THAT game="other"]`,
  );
  await page.goto(url);
  await expect(page.getByRole("alert")).toHaveText([/room’s link/, /screen must be/, /only game/]);
  const reader = await visitor();
  await reader.goto(url);
  await expect(reader.locator("iframe, [role=alert]")).toHaveCount(0);
});
