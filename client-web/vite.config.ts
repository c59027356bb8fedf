// Builds the web app into dist/, from where build.rs embeds it.

import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { clickerOffline } from "./clicker/offline/plugin.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The app uses the connection package from its sources. */
export const alias = [
  { find: /^@parlour\/client$/, replacement: here("connection/src/index.ts") },
  { find: /^@parlour\/client\/(.+)$/, replacement: here("connection/src/$1.ts") },
];

export default defineConfig({
  // The site may sit under a sub-path.
  base: "./",
  resolve: { alias },
  plugins: [clickerOffline()],
  build: {
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        app: here("index.html"),
        clicker: here("clicker/index.html"),
      },
    },
  },
});
