// The plugin's test runs as the other browser tests do, but only on request: `tests/run wordpress`.

import { defineConfig } from "@playwright/test";
import browser from "../../playwright.config.ts";

export default defineConfig({
  ...browser,
  projects: [{ name: "browser" }],
  testDir: ".",
  tsconfig: "../browser/tsconfig.json",
  outputDir: "../../test-results/wordpress",
});
