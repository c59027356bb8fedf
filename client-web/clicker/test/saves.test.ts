// Reading saves, and choosing between this device's and the cloud's.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { earn, type Game, newGame, ZERO } from "../rules/game.ts";
import { GENERATORS } from "../rules/generators.ts";
import { rewrite, tap } from "../rules/moves.ts";
import { buyEverything } from "../rules/store.ts";
import { comeBack } from "../rules/time.ts";
import { fromFile, fromSave, fromText, toSave, toText } from "../saves/format.ts";
import { agreeing, type Link, type Remote, reconcile, toCloud } from "../saves/reconcile.ts";
import { expectClose, gameWith, HOUR, START } from "./games.ts";

/** Written by the first release. Never change it: players have saves like it. */
const FORMAT_1 = readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8");

/** Exported by the second release, which added `flowHeld` and so left `format` at 1. Never change it either. */
const FORMAT_2 = readFileSync(new URL("fixtures/format-2.json", import.meta.url), "utf8");

describe("reading", () => {
  test("a stored save of format 1 opens", () => {
    const { game } = fromText(FORMAT_1);
    expect(game).toMatchObject({ rewrites: 19, path: "balance", reach: 12, wentOn: true, taps: 17310 });
    expect([game.owned.duck, game.upgrades.length]).toEqual([5001, 68]);
    expectClose(game.lines, "4.12323268537293e308");
  });

  test("a stored save of format 2 opens, with the flow that it held", () => {
    const { game } = fromFile(FORMAT_2);
    expect(game).toMatchObject({ path: "crunch", flow: 0.25, flowHeld: 2000, taps: 5, owned: { duck: 10 } });
    expect(game && JSON.parse(toText(game))).toEqual(JSON.parse(FORMAT_2));
  });

  test("a save cut short anywhere is refused", () => {
    const text = FORMAT_1.trim();
    for (let length = 0; length < text.length; length++)
      expect(fromText(text.slice(0, length)).fault).toMatch(/cut short/);
  });

  test.each([
    ["lines", "NaN"],
    ["lines", "-1e3"],
    ["lines", "Infinity"],
    ["written", 12],
    ["owned", { duck: -1 }],
    ["owned", { duck: 1.5 }],
    ["owned", { goose: 1 }],
    ["upgrades", ["no-such"]],
    ["path", "both"],
    ["seenAt", null],
    ["paid", [[1]]],
    ["taps", undefined],
  ])("a save whose %s is %j is refused by name", (field, value) => {
    const save = JSON.parse(FORMAT_1);
    save.game[field] = value;
    expect(fromSave(save).fault).toContain(`game.${field}`);
  });

  test("a newer format, and JSON that is no save, are each called what they are", () => {
    expect(fromSave({ ...toSave(gameWith(1)), format: 2 }).fault).toMatch(/newer version/);
    for (const other of [null, 7, [], {}]) expect(fromSave(other).fault).toMatch(/not a Code Clicker save/);
  });
});

describe("importing", () => {
  const withField = (field: string, value: unknown) => {
    const save = JSON.parse(FORMAT_1);
    return JSON.stringify({ ...save, game: { ...save.game, [field]: value } });
  };

  test.each([
    ["owned", { duck: 100_000_000_000 }],
    ["lines", "9e999999999"],
    ["codebase", "9e999999999"],
    ["written", "9e999999999"],
    ["rewrites", 10_000_000],
    ["upgrades", Array(7000).fill("tap-1")],
    ...["taps", "bugs", "purchases", "played"].map((field) => [field, Number.MAX_SAFE_INTEGER] as const),
  ])("a file whose %s has no room to grow is refused by name", (field, value) => {
    expect(fromFile(withField(field, value)).fault).toBe(
      `Its field “game.${field}” holds more than the game can count.`,
    );
  });

  test("the largest game that can be imported still reads back after it is played", () => {
    const owned = Object.fromEntries(GENERATORS.map(({ id }) => [id, 1e8]));
    const largest = gameWith("9e1000000", { owned, rewrites: 1e5, taps: 1e15, purchases: 1e15, played: 1e15 });
    let { game } = fromFile(toText(largest));
    for (let day = 0; day < 50; day++) {
      [game] = comeBack(buyEverything(tap(game)), game.seenAt + 24 * HOUR);
      if (day % 10 === 9) game = rewrite(game, "balance");
      expect(fromText(toText(game))).toEqual({ game });
    }
  });

  test("a game that the first release imported with 100,000,000,000 ducks goes on reading back", () => {
    const { game } = fromText(withField("owned", { duck: 100_000_000_000 }));
    const later = buyEverything(comeBack(game, game.seenAt + HOUR)[0]);
    expect(fromText(toText(later))).toEqual({ game: later });
  });
});

describe("the cloud", () => {
  const NOW = START + HOUR;
  const idle = (game: Game, hours = 1) => comeBack(game, game.seenAt + hours * HOUR)[0];
  const [fresh, shared] = [newGame(START + 1), tap(gameWith(0, { owned: { duck: 10 } }), 10)];
  const played = tap(shared, 5);
  const [ada, bob] = ["ada", "bob"].map((name) => ({ id: name, name }));
  const cloud = (
    revision: number,
    game?: Game,
    { device = "there", account = ada, room = account.id } = {},
  ): Remote => ({
    account,
    room,
    view: { revision, saved_at: START, data: game ? toCloud(game, { device }) : null },
  });
  const stranger: Link = { device: "here" };
  const known = agreeing(stranger, cloud(3), shared);
  const firstRelease: Link = { device: "here", agreed: { room: "ada", revision: 3, mark: `${START}:10` } };
  const unreadable = { ...cloud(4), view: { ...cloud(4).view, data: { format: 2 } } };
  const sameCount = { ...shared, taps: 9, purchases: 1 };

  test.each([
    ["nothing played anywhere", fresh, stranger, cloud(0), "rest"],
    ["a first save", played, stranger, cloud(0), "push"],
    ["a new device", fresh, stranger, cloud(3, shared), "adopt"],
    ["a device that played before logging in", played, stranger, cloud(3, shared), "ask"],
    ["nothing since they agreed", shared, known, cloud(3, shared), "rest"],
    ["moves here only", played, known, cloud(3, shared), "push"],
    ["earnings here only", idle(shared), known, cloud(3, shared), "push"],
    ["starting again here", fresh, known, cloud(3, shared), "push"],
    ["starting again there", shared, known, cloud(4, fresh), "ask"],
    ["moves there only", shared, known, cloud(4, played), "adopt"],
    ["earnings there only", shared, known, cloud(4, idle(shared)), "adopt"],
    ["as many moves here as there", played, known, cloud(4, earn(played, ZERO.plus(1))), "ask"],
    ["the same game on both", played, known, cloud(4, played), "agree"],
    ["moves there, and the same time away on both", idle(shared), known, cloud(4, played), "adopt"],
    ["a move there, and more earnings here", earn(shared, ZERO.plus(99)), known, cloud(4, played), "ask"],
    ["a move here, and more earnings there", played, known, cloud(4, idle(shared)), "ask"],
    ["a move here, and lesser earnings there", idle(played), known, cloud(4, idle(shared)), "push"],
    ["another game there with as many moves", idle(played), known, cloud(4, sameCount), "ask"],
    ["our own save, whose confirmation was lost", tap(played), known, cloud(4, played, { device: "here" }), "push"],
    ["our own save, which this device has lost", shared, known, cloud(4, played, { device: "here" }), "adopt"],
    ["a server restored from a backup", shared, known, cloud(2, played), "ask"],
    ["a restored server that has reached the same revision", tap(shared), known, cloud(3, idle(shared)), "ask"],
    ["another account with no save", shared, known, cloud(0, undefined, { account: bob }), "ask"],
    [
      "another account that this device once saved to",
      played,
      known,
      cloud(9, shared, { device: "here", account: bob }),
      "ask",
    ],
    ["the account's room was removed", shared, known, cloud(0, undefined, { room: "new" }), "push"],
    ["a cloud save that cannot be read", fresh, stranger, unreadable, "ask"],
    ["moves here, on the first release's link", played, firstRelease, cloud(3, shared), "push"],
    ["moves there, on the first release's link", shared, firstRelease, cloud(4, played), "adopt"],
    [
      "another account, on the first release's link",
      shared,
      firstRelease,
      cloud(0, undefined, { account: bob }),
      "ask",
    ],
  ])("after %s", (_, local, link, remote, step) => {
    expect(reconcile(local, link, remote, NOW).step).toBe(step);
  });
});
