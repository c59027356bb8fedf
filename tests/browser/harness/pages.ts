// Finding things on any page, and catching what passes: its messages and its downloads.

import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";

/** A page, a frame or a part of either. */
export type Screen = Pick<Page, "getByRole">;

export const button = (screen: Screen, name: string) => screen.getByRole("button", { name, exact: true });
export const link = (screen: Screen, name: string) => screen.getByRole("link", { name, exact: true });

/** Notes each toast and status until the page is next loaded. One may come and go between two looks at the page. */
export async function listenTo(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const texts = new Set<string>();
    new MutationObserver(() => {
      for (const { textContent } of document.querySelectorAll(".toasts p, [role=status]")) texts.add(textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  return (text: string) =>
    expect.poll(() => heard.evaluate((texts) => [...texts])).toContainEqual(expect.stringContaining(text));
}

/** The text of the file that `act` makes the page download. */
export async function downloaded(page: Page, act: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFile(await file.path(), "utf8");
}

/** As some privacy settings do. Call it before the first `goto`. */
export async function denyStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
}
