// Reading saves, and choosing between this device's and the cloud's.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newGame } from "../rules/game.ts";
import { tap } from "../rules/moves.ts";
import { fromSave, fromText, toSave } from "../saves/format.ts";
import { type Link, mark, reconcile, toCloud } from "../saves/reconcile.ts";
import { expectClose, gameWith, START } from "./games.ts";

/** Written by the first release. Never change it: players have saves like it. */
const FORMAT_1 = readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8");

describe("reading", () => {
  test("a stored save of format 1 opens", () => {
    const { game } = fromText(FORMAT_1);
    expect(game).toMatchObject({ rewrites: 19, path: "balance", reach: 12, wentOn: true, taps: 17310 });
    expect([game.owned.duck, game.upgrades.length]).toEqual([5001, 68]);
    expectClose(game.lines, "4.12323268537293e308");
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

describe("the cloud", () => {
  const [fresh, shared] = [newGame(START + 1), tap(gameWith(0), 10)];
  const [ours, theirs] = [tap(shared, 5), tap(shared, 5)];
  const stranger: Link = { device: "here" };
  const known: Link = { device: "here", agreed: { room: "R", revision: 3, mark: mark(shared) } };
  const empty = { revision: 0, saved_at: null, data: null };
  const cloud = (revision: number, device = "there") => ({
    revision,
    saved_at: START,
    data: toCloud(theirs, { device }),
  });

  test.each([
    ["nothing played anywhere", fresh, stranger, "R", empty, "rest"],
    ["a first save", ours, stranger, "R", empty, "push"],
    ["a new device", fresh, stranger, "R", cloud(3), "adopt"],
    ["a device that played before logging in", ours, stranger, "R", cloud(3), "ask"],
    ["no moves since they agreed", shared, known, "R", cloud(3), "rest"],
    ["moves here only", ours, known, "R", cloud(3), "push"],
    ["starting again here", fresh, known, "R", cloud(3), "push"],
    ["moves there only", shared, known, "R", cloud(4), "adopt"],
    ["as many moves here as there", ours, known, "R", cloud(4), "ask"],
    ["our own save, whose confirmation was lost", ours, known, "R", cloud(4, "here"), "push"],
    ["a server restored from a backup", shared, known, "R", cloud(2), "ask"],
    ["another account that this device once saved to", shared, known, "OTHER", cloud(9, "here"), "ask"],
    ["a cloud save that cannot be read", fresh, stranger, "R", { ...cloud(4), data: { format: 2 } }, "ask"],
  ])("after %s", (_, local, link, room, view, step) => {
    expect(reconcile(local, link, room, view).step).toBe(step);
  });
});
