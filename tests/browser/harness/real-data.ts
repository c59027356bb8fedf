// Real records for tests. They are under other licences, so they are kept beside the repository and not in it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";

/** The path of one. Where it is missing the test is skipped, or in CI fails. */
export function realData(name: string): string {
  const path = join(import.meta.dirname, "../../../../shared/data", name);
  if (!existsSync(path)) {
    if (process.env.CI) throw new Error(`${path} is missing.`);
    console.log(`Skipped: ${path} is missing.`);
    test.skip();
  }
  return path;
}
