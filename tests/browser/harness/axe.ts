// Checks a page, and the game in its frame, with axe-core.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Frame, type Page } from "@playwright/test";
import type { AxeResults, RunOptions } from "axe-core";

declare const axe: typeof import("axe-core");

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const OPTIONS: RunOptions = { resultTypes: ["violations"], preload: false };

/** Runs all of axe-core's rules, or only the named ones. It does not see into a frame of another origin. */
export async function accessibilityFaults(page: Page, rules?: string[]): Promise<string[]> {
  await Promise.all(page.frames().map(loadAxe));
  const options = rules ? { ...OPTIONS, runOnly: rules } : OPTIONS;
  return described(await page.evaluate(async (options) => (await axe.run(options)).violations, options));
}

export async function expectAccessible(page: Page, rules?: string[]): Promise<void> {
  const faults = () => accessibilityFaults(page, rules);
  // A page that changes under axe-core is judged half old and half new, so what it finds must be found again.
  if ((await faults()).length > 0) await expect.poll(faults, "axe-core's violations").toEqual([]);
}

/** Runs axe-core's rules on a game's own page, inside its sandboxed frame. */
export async function expectGameAccessible(page: Page): Promise<void> {
  async function violations() {
    const builder = new AxeBuilder({ page, axeSource }).include({ fromFrames: ["iframe", "html"] });
    // The game's `main` is the landmark of its own page, and its title is the app's heading.
    return described((await builder.disableRules(["landmark-unique", "page-has-heading-one"]).analyze()).violations);
  }
  await expect.poll(violations, "axe-core's violations").toEqual([]);
}

/** Loads axe-core once for each document. `AxeBuilder` loads it twice for each check, which costs more than the check. */
async function loadAxe(frame: Frame): Promise<void> {
  try {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axeSource);
  } catch (error) {
    // An inner frame may be replaced at any moment.
    if (!frame.parentFrame()) throw error;
  }
}

function described(violations: AxeResults["violations"]): string[] {
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.html} ${node.failureSummary}`));
}
