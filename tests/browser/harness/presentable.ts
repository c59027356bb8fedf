// What every page owes every visitor: it is accessible in light and dark, and fits a small phone.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** With PARLOUR_SCREENSHOTS set to a folder, it also saves what it saw there, under `name`. */
export async function expectPresentable(page: Page, name?: string): Promise<void> {
  const size = page.viewportSize();
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page);
  await photograph(page, name, "light");

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page, ["color-contrast", "scrollable-region-focusable", "link-name", "button-name"]);
  await photograph(page, name, "dark-phone");
  await expectNoSidewaysScroll(page);

  await page.emulateMedia({ colorScheme: "light" });
  if (size) await page.setViewportSize(size);
}

/** Runs all of axe-core's rules, or only the named ones. */
export async function expectAccessible(page: Page, rules?: string[]): Promise<void> {
  // Legacy mode saves opening a second page for each check.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], preload: false });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.html} ${node.failureSummary}`));
  expect(found, "axe-core's violations").toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await expect.poll(overflow, { message: "pixels of sideways scroll", timeout: 5_000 }).toBeLessThanOrEqual(0);
}

async function photograph(page: Page, name: string | undefined, look: string): Promise<void> {
  const folder = process.env.PARLOUR_SCREENSHOTS;
  if (folder && name) await page.screenshot({ path: `${folder}/${name}-${look}.png`, fullPage: true });
}
