// A sample of all that a browser has saved: taking one, and starting a browser with one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, BrowserContextOptions } from "@playwright/test";
import { PHONE } from "../clicker/phone.ts";
import type { Page } from "../harness/index.ts";
import type { Ids } from "./scene.ts";

export interface Saved {
  /** The browser's clock. */
  at: number;
  /** localStorage and IndexedDB. */
  storageState: Awaited<ReturnType<BrowserContext["storageState"]>>;
  sessionStorage: Record<string, string>;
}

/** One browser at three moments. Format 1 has no `loggedOut`. */
export interface Sample {
  ids: Ids;
  guest: Saved;
  account: Saved;
  loggedOut: Saved;
}

export const BROWSER = { ...PHONE, serviceWorkers: "block", reducedMotion: "reduce" } as const;

export const pathOf = (format: string) => join(import.meta.dirname, "fixtures", `${format}.json`);

export async function savedIn(page: Page): Promise<Saved> {
  const storageState = await page.context().storageState({ indexedDB: true });
  return { ...(await page.evaluate(() => ({ at: Date.now(), sessionStorage: { ...sessionStorage } }))), storageState };
}

/** Reads a sample with `ids` in place of those that it was taken with. */
export function readSample(format: string, ids: Ids): Sample {
  let text = readFileSync(pathOf(format), "utf8");
  // The longest first, since a guest's token contains their id.
  const taken = Object.entries<string>(JSON.parse(text).ids).sort(([, one], [, other]) => other.length - one.length);
  for (const [name, was] of taken) text = text.replaceAll(was, ids[name as keyof Ids]);
  return JSON.parse(text);
}

export async function openWith(
  visitor: (options: BrowserContextOptions) => Promise<Page>,
  saved: Saved,
): Promise<Page> {
  const page = await visitor({ ...BROWSER, storageState: saved.storageState });
  await page.clock.install({ time: saved.at });
  await page.goto("healthz");
  await page.evaluate((items) => void Object.assign(sessionStorage, items), saved.sessionStorage);
  return page;
}
