// Uses a page as someone without a pointer does.

import type { Locator } from "@playwright/test";

const MOST_TABS = 80;

/** Presses Tab or Shift+Tab until the focus reaches `target`, and then Enter, or types `text`. */
export async function byKeyboard(target: Locator, text?: string): Promise<void> {
  const { keyboard } = target.page();
  const nextKey = () =>
    target.evaluate((element) => {
      const focused = document.activeElement ?? document.body;
      if (element === focused) return null;
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
  for (let tabs = 0, key = await nextKey(); key; tabs++, key = await nextKey()) {
    if (tabs === MOST_TABS) throw new Error(`The Tab key does not reach ${target}.`);
    await keyboard.press(key);
  }
  await (text === undefined ? keyboard.press("Enter") : keyboard.type(text));
}
