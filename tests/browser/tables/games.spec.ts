// The three games that the binary ships, each played through a killed server and a change of rules.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "@parlour/client";
import type { Config, Table } from "@parlour/client/games/table";
import {
  test as base,
  become,
  button,
  expect,
  expectGameAccessible,
  expectPresentable,
  link,
  type Page,
} from "../harness/index.ts";
import { frame, places, sit, situation } from "./table.ts";

const EXAMPLES = join(import.meta.dirname, "../../../examples/games");
const MARKUP = "<b>Ben</b>";

interface Fixtures {
  /** Adds a copy of a shipped game with some text of its rules replaced, kills the server, and starts it again. */
  changeRulesAndCrash(game: string, changes: Record<string, string>): Promise<void>;
  /** Seats Ada and Ben at a new table, each in a browser of their own, and starts the round. */
  twoPlayers(kind: string, config?: Config): Promise<[Page, Page]>;
}

const test = base.extend<Fixtures>({
  changeRulesAndCrash: async ({ server }, use, { outputDir }) => {
    const changed: string[] = [];
    await use(async (game, changes) => {
      const folder = join(outputDir, game);
      cpSync(join(EXAMPLES, game), folder, { recursive: true });
      for (const [from, to] of Object.entries(changes)) {
        const rules = readFileSync(join(folder, "rules.js"), "utf8");
        expect(rules).toContain(from);
        writeFileSync(join(folder, "rules.js"), rules.replace(from, to));
      }
      await server.run("game", "add", folder);
      changed.push(game);
      await server.kill();
      await server.start();
    });
    // Other tests share this server.
    for (const game of changed) await server.run("game", "add", join(EXAMPLES, game));
    if (changed.length > 0) await server.kill();
  },

  twoPlayers: ({ page, visitor, bot }, use) =>
    use(async (kind, config = {}) => {
      const [ada, ben] = [await bot(), await bot()];
      const { room } = await ada.create<Table>(kind, config);
      await ada.act<Table>(room, { type: "sit", name: "Ada" });
      await ben.act<Table>(room, { type: "sit", name: MARKUP });
      await ada.act<Table>(room, { type: "start" });
      return Promise.all([open(page, ada, room), open(await visitor(), ben, room)]);
    }),
});

async function open(page: Page, player: Client, room: string): Promise<Page> {
  await become(page, player);
  await page.goto(`r/${room}`);
  return page;
}

const news = (page: Page) => frame(page).locator("#news[role=status]");

async function rematch(...pages: Page[]): Promise<void> {
  for (const page of pages) await button(page, "Rematch").click();
  for (const page of pages) await expect(page.getByText("Round 2")).toBeVisible();
}

/** `expectPresentable` does not see into a sandboxed frame, so this holds the game's own page to the same. */
async function expectGamePresentable(page: Page, name: string): Promise<void> {
  const size = page.viewportSize();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  await expectGameAccessible(page);
  const root = frame(page).locator("html");
  expect(await root.evaluate((it) => it.scrollWidth - it.clientWidth), "pixels of sideways scroll").toBe(0);
  await page.emulateMedia({ colorScheme: "light" });
  if (size) await page.setViewportSize(size);
  if (process.env.PARLOUR_SCREENSHOTS) await expectPresentable(page, name);
}

const column = (page: Page, number: number) => frame(page).getByRole("button", { name: `Column ${number}` });

test("four in a row", async ({ twoPlayers, changeRulesAndCrash }) => {
  const [ada, ben] = await twoPlayers("four_in_a_row");
  await column(ada, 4).click();
  await column(ben, 4).click();
  await expect(news(ada)).toHaveText(`${MARKUP} played column 4.`);
  await column(ada, 3).click();
  await expect(column(ben, 3)).toHaveAccessibleName("Column 3: red");

  await changeRulesAndCrash("four-in-a-row", { "line.length >= 4": "line.length >= 2" });
  await column(ben, 3).click();
  await expect(column(ada, 3)).toHaveAccessibleName("Column 3: red, yellow");
  await column(ada, 3).press("ArrowLeft");
  await ada.keyboard.press("Enter");
  await expect(column(ben, 2)).toHaveAccessibleName("Column 2: red");
  await ben.keyboard.press("1");
  await column(ada, 5).click();
  await expect(news(ben)).toHaveText("Ada made four in a row with column 5.");
  await expect(situation(ada)).toHaveText("You win");
  await expectGamePresentable(ben, "four-in-a-row");

  await rematch(ada, ben);
  for (const [page, number] of [
    [ben, 1],
    [ada, 7],
    [ben, 1],
  ] as const) {
    await column(page, number).click();
  }
  await expect(situation(ben)).toHaveText("You win");
});

test("four in a row's bot stops a stack of discs", async ({ page }) => {
  await page.goto("play/four_in_a_row?bot");
  for (const discs of [2, 4, 6]) {
    await column(page, 4).click();
    await expect(frame(page).locator("#board .disc")).toHaveCount(discs);
  }
  await expect(column(page, 4)).toHaveAccessibleName(/yellow/);
});

const hand = (page: Page) =>
  frame(page)
    .getByRole("group", { name: "Your dice" })
    .getByRole("img")
    .evaluateAll((dice) => dice.map((die) => die.ariaLabel));

/** Bids that every die on the table shows a face that one of the bidder's own does not. */
async function lie(page: Page, dice: number): Promise<void> {
  await expect(frame(page).getByRole("button", { name: "Bid 1" })).toBeEnabled();
  const face = (await hand(page)).includes("six") ? "fives" : "sixes";
  await frame(page).getByRole("radio", { name: face }).check();
  for (let count = 1; count < dice; count++) await button(frame(page), "More dice").click();
  await button(frame(page), `Bid ${dice} ${face}`).click();
}

async function inTurn(pages: Page[]): Promise<Page[]> {
  await expect(situation(pages[0])).toContainText("turn");
  return (await situation(pages[0]).textContent()) === "Your turn" ? pages : pages.toReversed();
}

test("liar's dice", async ({ twoPlayers, changeRulesAndCrash }) => {
  const pages = await twoPlayers("liars_dice", { options: { dice: 2, wild: false } });
  const [liar, caller] = await inTurn(pages);
  const openDice = frame(caller).getByRole("list", { name: "Players" }).locator(".die:not(.back)");
  await lie(liar, 4);
  await expect(news(caller)).toContainText(/bid 4 (fives|sixes)/);
  await expect(openDice).toHaveCount(0);
  const held = await hand(caller);

  await changeRulesAndCrash("liars-dice", { "loseDice(state, loser, 1, cx)": "loseDice(state, loser, 2, cx)" });
  await caller.reload();
  await expect.poll(() => hand(caller)).toEqual(held);
  await button(frame(caller), "Liar!").click();
  await expect(news(liar)).toContainText("You lose a die.");
  await expect(openDice).toHaveCount(4);
  await expectGamePresentable(caller, "liars-dice");
  await lie(liar, 3);
  await button(frame(caller), "Liar!").click();
  await expect(situation(caller)).toHaveText("You win");

  await rematch(...pages);
  const [first, second] = await inTurn(pages);
  await lie(first, 4);
  await button(frame(second), "Liar!").click();
  await expect(situation(second)).toHaveText("You win");
});

const choice = (page: Page, text: string) => frame(page).getByRole("button", { name: text });

/** Holds the clock, so that no stage ends but by the host's hand. */
async function pause(host: Page): Promise<void> {
  await button(frame(host), "Pause").click();
  await expect(button(frame(host), "Resume")).toBeVisible();
}

/** Cuts the reading of a question short, unless the clock has just done so. */
async function showChoices(host: Page): Promise<void> {
  const next = frame(host).getByRole("button", { name: /Show the choices|Reveal the answer/ });
  await next.evaluate((it: HTMLElement) => it.textContent === "Show the choices" && it.click());
}

test("a quiz with the host's own questions", async ({ page: host, visitor, changeRulesAndCrash }) => {
  await host.goto("");
  await link(host, "Play: Quiz").click();
  const questions = "Question\tRight\tWrong\nWhich tag is <b>bold</b>?\t<b>\t<i>\t\n\nHow many legs has a bee? | Six";
  await host.getByLabel("Your questions").fill(questions);
  await host.getByLabel("Seconds to answer").fill("120");
  await button(host, "Open a table").click();
  await expect(host.getByRole("alert")).toContainText("Line 4 needs a right answer and a wrong one");
  await host.getByLabel("Your questions").fill(`${questions} | Four | Eight | Ten`);
  await button(host, "Open a table").click();
  await host.waitForURL(/\/r\//);
  const [ada, ben] = [await visitor(), await visitor()];
  await Promise.all([ada, ben].map((phone) => phone.goto(host.url())));
  await sit(ada, "Ada");
  await button(host, "Start the game").click();

  await expect(frame(ada).getByRole("heading")).toHaveText("Which tag is <b>bold</b>?");
  await sit(ben, MARKUP);
  await showChoices(host);
  await choice(ada, "<b>").click();
  await expect(frame(host).getByText("1 answered")).toBeVisible();
  await expect(frame(ada).getByText("0 points")).toBeVisible();
  await pause(host);
  await expect(choice(ben, "<b>")).toBeDisabled();

  await changeRulesAndCrash("quiz", { "POINTS = 1000": "POINTS = 100_000", "[4000, 8000]": "[600_000, 600_000]" });
  await button(frame(host), "Resume").click();
  await choice(ben, "<b>").click();
  await expect(news(ben)).toHaveText(/^Right! \+\d{3}$/);
  await pause(host);
  await expect(frame(host).getByRole("listitem")).toContainText(["1 Ada", `2 ${MARKUP}`]);
  await button(frame(host), "Next question").click();

  await showChoices(host);
  await choice(ada, "Four").click();
  await choice(ben, "Six").click();
  await expect(news(ada)).toHaveText("Not this time. The answer: Six");
  await pause(host);
  await expectGamePresentable(ada, "quiz-reveal");
  await button(frame(host), "Final scores").click();
  await expect(places(host)).toContainText([MARKUP, "Ada"]);

  await rematch(ada, ben);
  // A double click counts once. The changed rules leave the reading of a question to the host.
  await button(frame(host), "Show the choices").dblclick({ delay: 100 });
  await choice(ada, "<b>").click();
  await button(frame(host), "Reveal the answer").click();
  await expect(news(ada)).toHaveText(/^Right! \+\d\d,\d{3}$/);
  await expect(news(ben)).toHaveText("Time is up. The answer: <b>");

  await button(host, "Remove Ada").click();
  await button(host.getByRole("dialog"), "Remove").click();
  await expect(ada.getByText("The host removed you from this table.")).toBeVisible();
  await expect(frame(host).getByRole("listitem")).toHaveText([`1 ${MARKUP} 0`]);
});

interface Question {
  stage: string;
  choices: string[];
  answered: number;
  reveal: { right: number; tally: number[] } | null;
}

test("200 players answer a question at once, and none learns the answer early", async ({ page, bot }) => {
  const host = await bot();
  const options = { questions: "Which is the largest? | Jupiter | Saturn | Earth | Mars", seconds: 120 };
  const { room } = await host.create<Table>("quiz", { options });
  const players = await Promise.all(Array.from({ length: 200 }, async () => (await bot()).watch<Table>(room)));
  await Promise.all(players.map((player, number) => player.act({ type: "sit", name: `Player ${number}` })));
  await open(page, host, room);
  await button(page, "Start the game").click();
  await showChoices(page);

  const seen = async (player: (typeof players)[number], test: (question: Question) => unknown) => {
    const { view, you } = await player.until(({ view }) => view.game !== null && !!test(view.game as Question));
    return { question: view.game as Question, you: you.game as { gain: number | null; score: number } };
  };
  const answer = async (player: (typeof players)[number], number: number) => {
    await seen(player, ({ stage }) => stage === "answering");
    await player.act({ type: "play", action: { type: "answer", number: 1, choice: number % 4 } });
  };
  await Promise.all(players.slice(0, -1).map(answer));
  for (const player of players) {
    const { question, you } = await seen(player, ({ answered }) => answered === 199);
    expect([question.reveal, you.gain, you.score]).toEqual([null, null, 0]);
  }
  await answer(players[199], 199);

  const revealed = await Promise.all(players.map((player) => seen(player, ({ reveal }) => reveal)));
  const { choices, reveal } = revealed[0].question;
  expect(reveal).toMatchObject({ right: choices.indexOf("Jupiter"), tally: [50, 50, 50, 50] });
  expect(revealed.map(({ you }) => you.score > 0)).toEqual(players.map((_, number) => number % 4 === reveal?.right));
  await expect(news(page)).toHaveText("The answer: Jupiter");
  await expect(frame(page).getByRole("listitem")).toHaveCount(5);
});

test("each game's bots play it to the end", async ({ server }) => {
  for (const game of ["four-in-a-row", "liars-dice", "quiz"]) {
    expect(await server.run("game", "test", join(EXAMPLES, game), "--rounds", "2")).toContain("Rounds played: 2.");
  }
});
