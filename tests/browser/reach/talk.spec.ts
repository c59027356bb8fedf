// Chat and reactions.

import { become, button, expect, expectPresentable, link, type Page, test } from "../harness/index.ts";
import { PHONE } from "../predictor/pool.ts";
import { confirm, openSweepstake } from "../sweepstake/room.ts";
import { seat } from "../tictactoe-table.ts";

const said = (page: Page) => page.getByRole("log").locator(".message-text");

async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel("Your message").fill(text);
  await button(page, "Send").click();
}

/** A reaction floats only for a moment, so this notes each. */
async function reactionsSeenBy(page: Page) {
  const seen = await page.locator(".floaters").evaluateHandle((layer) => {
    const texts: (string | null)[] = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) texts.push(...[...addedNodes].map((node) => node.textContent));
    }).observe(layer, { childList: true });
    return texts;
  });
  return () => seen.jsonValue();
}

test("two named guests talk, a spectator reads, and the room's creator keeps order", async ({
  page: x,
  visitor,
  server,
}) => {
  await x.goto("new/tictactoe");
  await x.getByLabel("Your name").fill("Adda");
  await x.getByRole("button", { name: "Invite a friend" }).click();
  const invitation = await x.getByLabel("Link to share").inputValue();
  await expect(seat(x, "X")).toContainText("Adda");
  await x.getByLabel("Your name").fill("Ada");
  await button(x, "Save name").click();
  await expect(seat(x, "X")).toContainText("Ada");
  const [o, watcher] = [await visitor(PHONE), await visitor()];
  await Promise.all([o.goto(invitation), watcher.goto(invitation)]);
  await o.getByLabel("Your name").fill("Jo");
  await expectPresentable(o, "talk-joining");
  await button(o, "Take the seat").click();
  await expect(seat(x, "O")).toContainText("Jo");

  const seen = await reactionsSeenBy(watcher);
  await expect(button(o, "Applause")).toBeHidden();
  await button(o, "Reactions").click();
  await button(o, "Applause").click();
  await expect.poll(seen).toEqual(["👏"]);

  await button(o, "Chat").click();
  const texts = ["Good luck!", "<b>You</b> will need it"];
  for (const text of texts) await say(o, text);
  await button(x, "Chat, 2 unread").click();
  await expect(said(x)).toHaveText(texts);
  await expect(button(x, "Chat")).toBeVisible();
  await button(watcher, "Chat, 2 unread").click();
  await expect(watcher.getByText("Only those who play here can write")).toBeVisible();
  await expect(button(watcher, "Applause")).toBeHidden();

  await server.kill();
  await say(x, "We shall see");
  await server.start();
  for (const page of [o, watcher]) await expect(said(page)).toHaveText([...texts, "We shall see"]);
  await expectPresentable(o, "talk-chat");

  await button(x, "Manage").click();
  await button(x, "Remove the message of Jo").last().click();
  await confirm(x, "Remove");
  await expect(said(watcher)).toHaveText(["Good luck!", "We shall see"]);
  await button(x, "Mute Jo").click();
  await expect(button(x, "Unmute Jo")).toBeVisible();
  await say(o, "Sorry");
  await expect(o.getByRole("alert")).toContainText("muted");
  await expect(o.getByLabel("Your message")).toHaveValue("Sorry");
  await expectPresentable(x, "talk-manage");
  await button(x, "Unmute Jo").click();
  await expect(button(x, "Mute Jo")).toBeVisible();
  await button(o, "Send").click();
  await expect(said(watcher).last()).toHaveText("Sorry");

  await button(x, "Close the chat").click();
  await link(x, "Alerts").click();
  await button(x, "Turn chat off").click();
  await expect(o.getByText("Chat has been turned off")).toBeVisible();
});

test("strangers have only reactions, and a room of one player or an embed has no talk", async ({ page, bot }) => {
  const [me, stranger] = [await bot(), await bot()];
  const [{ room }] = await Promise.all([me.match("tictactoe"), stranger.match("tictactoe")]);
  await become(page, me);
  await page.goto(`r/${room}`);
  await expect(button(page, "Applause")).toBeVisible();
  await expect(button(page, "Chat")).toBeHidden();
  await expect(link(page, "Alerts")).toBeHidden();
  const seen = await reactionsSeenBy(page);
  for (const reaction of ["You lose", "🎉"]) await stranger.signal(room, { reaction });
  await expect.poll(seen).toEqual(["🎉"]);

  const alone = [{ o: "me" }, { o: "level1" }].map(
    async (config) => `r/${(await me.create("tictactoe", config)).room}`,
  );
  for (const path of [`embed/${room}`, ...(await Promise.all(alone))]) {
    await page.goto(path, { waitUntil: "networkidle" });
    await expect(seat(page, "X")).toBeVisible();
    await expect(page.getByRole("region", { name: "Talk" })).toBeHidden();
  }
});

test("a member's reaction floats over the big screen", async ({ visitor, bot }) => {
  const [organiser, member] = [await bot(), await bot()];
  const { room, invite } = await openSweepstake(organiser);
  await member.act(room, { type: "join", invite, name: "ada" });
  const screen = await visitor({ reducedMotion: "no-preference" });
  await become(screen, organiser);
  await screen.goto(`r/${room}/show`);
  const seen = await reactionsSeenBy(screen);
  await member.signal(room, { reaction: "😮" });
  await expect.poll(seen).toEqual(["😮"]);
  await expectPresentable(screen, "talk-big-screen");
});
