// What every page owes every visitor: it is accessible in light and dark, works by keyboard, and fits a small phone.

import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { keyboardFaults } from "./keyboard.ts";

const SCREENS = { projector: { width: 1920, height: 1080 }, phone: { width: 360, height: 740 } };

/** With PARLOUR_SCREENSHOTS set to a folder, it also saves pictures of the page there, under `name`. */
export async function expectPresentable(page: Page, name: string): Promise<void> {
  const size = page.viewportSize();
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page);
  await expect.poll(() => keyboardFaults(page), "faults for a keyboard").toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize(SCREENS.phone);
  await expectAccessible(page, ["color-contrast", "scrollable-region-focusable", "link-name", "button-name"]);
  await expectNoSidewaysScroll(page);

  if (process.env.PARLOUR_SCREENSHOTS) await photograph(page, `${process.env.PARLOUR_SCREENSHOTS}/${name}`);
  await page.emulateMedia({ colorScheme: "light" });
  if (size) await page.setViewportSize(size);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await expect.poll(overflow, "pixels of sideways scroll").toBeLessThanOrEqual(0);
}

async function photograph(page: Page, stem: string): Promise<void> {
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${stem}-${screen}-${colorScheme}.png`, fullPage: true });
    }
  }
}
