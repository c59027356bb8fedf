// Uses a page as someone without a pointer does.

import type { Locator } from "@playwright/test";

const MOST_TABS = 80;

/** Presses Tab until the focus reaches `target`, and then Enter, or types `text`. */
export async function byKeyboard(target: Locator, text?: string): Promise<void> {
  const { keyboard } = target.page();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`The Tab key does not reach ${target}.`);
    await keyboard.press("Tab");
  }
  await (text === undefined ? keyboard.press("Enter") : keyboard.type(text));
}
