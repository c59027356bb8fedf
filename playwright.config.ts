// Browser tests run in the system's Chromium: the one named by PARLOUR_CHROMIUM, or the first on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const installed = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "tests/browser",
  tsconfig: "tests/browser/tsconfig.json",
  workers: Number(process.env.PARLOUR_BROWSERS ?? 2),
  forbidOnly: !!process.env.CI,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 45_000,
    locale: "en-GB",
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.PARLOUR_CHROMIUM ?? installed,
      // A name that is not localhost makes a page an insecure context, as on a home network.
      args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
