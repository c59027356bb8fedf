// Browser tests run in the system's Chromium: the one named by PARLOUR_CHROMIUM, or the first on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

const SWITCHES = [
  // A name that is not localhost makes a page an insecure context, as on a home network.
  "--host-resolver-rules=MAP *.test 127.0.0.1",
  "--no-proxy-server",
  // A page lives for seconds, too few to repay V8's optimising compilers or its frequent collections of a small heap.
  "--js-flags=--max-opt=1 --min-semi-space-size=32 --single-threaded-gc",
];

/** Launches the first of these programs that is installed. */
function launching(...programs: string[]) {
  const installed = programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return {
    executablePath: process.env.PARLOUR_CHROMIUM ?? installed,
    args: SWITCHES,
  };
}

/** These need what the headless shell leaves out: installing, notifications, and fetching icons and manifests. */
const NEED_WHOLE_BROWSER = ["clicker/app.spec.ts", "first-visit.spec.ts", "hosting.spec.ts", "reach/push.spec.ts"];

export default defineConfig({
  testDir: "tests/browser",
  tsconfig: "tests/browser/tsconfig.json",
  // One more than the cores of a small machine, since a test spends part of its time waiting.
  workers: Number(process.env.PARLOUR_BROWSERS ?? 3),
  forbidOnly: !!process.env.CI,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 45_000,
    locale: "en-GB",
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: launching(...BROWSERS),
  },
  projects: [
    { name: "browser", testMatch: NEED_WHOLE_BROWSER },
    // The shell is the same engine with no window around each page, and takes 40% less processor time.
    {
      name: "shell",
      testIgnore: NEED_WHOLE_BROWSER,
      use: { launchOptions: launching("chromium-headless-shell", ...BROWSERS) },
    },
  ],
});
