// Real-world data, which is kept beside the repository. Without it a test says that it skips, but in CI it fails.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";

/** The file's path. */
export function sharedData(name: string): string {
  const path = fileURLToPath(new URL(`../../../../shared/data/${name}`, import.meta.url));
  test.skip(!existsSync(path) && !process.env.CI, `this test needs ../shared/data/${name}`);
  return path;
}
