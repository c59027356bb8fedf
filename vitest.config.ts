// Unit tests sit beside the web app's sources, or in a `test` folder, as `*.test.ts`.

import { defineConfig } from "vitest/config";
import { alias } from "./client-web/vite.config.ts";

export default defineConfig({
  resolve: { alias },
  test: { include: ["client-web/**/*.test.ts"], testTimeout: 30_000, pool: "threads" },
});
