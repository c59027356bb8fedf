// The app wherever it is put: under a sub-path, on plain HTTP, without storage, and at the end of a slow line.

import { expect, expectPresentable, type Page, signUp, test } from "./harness/index.ts";
import { button, cell, expectBoard, sitOpposite } from "./tictactoe-table.ts";

test("behind a proxy under /games/, pages, links, the API and the socket all work", async ({
  reverseProxy,
  visitor,
}) => {
  const { url } = await reverseProxy("/games");
  const page = await visitor({ baseURL: url });
  const strays: string[] = [];
  page.on("request", (request) => request.url().startsWith(url) || strays.push(request.url()));

  const name = await signUp(page);
  await page.getByRole("link", { name: "Challenge a friend" }).click();
  await expect(page.getByLabel("Link to share")).toHaveValue(new RegExp(`^${url}r/[\\w-]+$`));
  await page.reload();
  await cell(page, 4).click();
  await expectBoard(page, "....X....");
  await page.getByRole("banner").getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  await page.goBack();
  await expectBoard(page, "....X....");
  expect(strays).toEqual([]);
});

test("on plain HTTP and with storage denied, a game is played and its link copied", async ({
  server,
  visitor,
  bot,
}) => {
  const page = await visitor({ baseURL: server.url.replace("127.0.0.1", "parlour.test") });
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  const x = await sitOpposite(await bot(), page);
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await x.act({ type: "move", cell: 0 });
  await cell(page, 4).click();
  await expectBoard(page, "X...O....");

  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toHaveAttribute("d", /^M/);
  await expect(page.getByText("This link works only on this computer")).toBeHidden();
  await button(page, "Copy link").click();
  await expectPresentable(page, "share");
  const link = page.url();
  await page.goto("login");
  await page.getByLabel("Name").press("ControlOrMeta+V");
  await expect(page.getByLabel("Name")).toHaveValue(link);
});

test("opened on the server's own computer, a room offers its public link", async ({ server, page }) => {
  await server.kill();
  await server.start("--public-url", "https://club.test/games");
  try {
    await page.goto("new/tictactoe?friend");
    await expect(page.getByLabel("Link to share")).toHaveValue(/^https:\/\/club\.test\/games\/r\/[\w-]+$/);
    await expect(page.getByText("This link works only on this computer")).toBeHidden();
  } finally {
    // The next test starts it again as usual.
    await server.kill();
  }
});

test("an injected script does not run, and the harness would notice one", async ({ page, complaints, tolerate }) => {
  await page.goto("login");
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.body.id = 'ran'" }));
  });
  await expect.poll(() => complaints.unexpected().join()).toContain("Content Security Policy");
  await expect(page.locator("#ran")).toHaveCount(0);
  tolerate(/Content Security Policy/);
});

test("a wrong address says so, and leads home", async ({ page, tolerate }) => {
  tolerate(/status of 404/);
  for (const [path, heading] of [
    ["no/such/page", "There is no such page"],
    ["new/chess", "There is no such page"],
    ["boards/chess", "There is no such leaderboard"],
    ["r/AAAAAAAAAAAAAAAAAAAA", "There is no such room"],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
  }
  await expectPresentable(page, "not-found");
  await page.getByRole("link", { name: "See the games" }).click();
  await expect(page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
});

const BUDGET = 60 * 1024;

/** Bytes received, headers included, from opening `path` until the page has a heading and the network is quiet. */
async function weigh(page: Page, path: string): Promise<number> {
  await page.goto(path);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate(() =>
    performance.getEntries().map((entry) => (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0)),
  );
  return sizes.reduce((sum, size) => sum + size);
}

test("a first visit to any game's link is at most 60 KiB", async ({ server, visitor, bot }) => {
  const host = await bot();
  const link = async (game: string, config: object) => `r/${(await host.create(game, config)).room}`;
  const paths = {
    tictactoe: await link("tictactoe", {}),
    sweepstake: await link("sweepstake", {
      title: "Race",
      intro: "**Good luck** to all.",
      runners: [{ name: "One" }, { name: "Two" }],
      closes_at: Date.now() + 3_600_000,
      starts_at: Date.now() + 3_600_000,
    }),
    predictor: await link("predictor", {
      title: "Cup",
      intro: "**Good luck** to all.",
      sport: "football",
      matches: [{ id: "F", round: "Final", home: "A", away: "B", starts_at: null }],
    }),
    flipbet: "play/flipbet",
    clicker: "clicker/",
  };
  // Browsers ask for Brotli only on HTTPS and localhost, so under another name this weighs the larger gzip.
  const baseURL = server.url.replace("127.0.0.1", "parlour.test");
  for (const [game, path] of Object.entries(paths)) {
    const page = await visitor({ baseURL });
    const bytes = await weigh(page, path);
    console.log(`${game}: ${(bytes / 1024).toFixed(1)} KiB`);
    expect.soft(bytes, game).toBeGreaterThan(10_000);
    expect.soft(bytes, game).toBeLessThanOrEqual(BUDGET);
    await page.close();
  }
});
