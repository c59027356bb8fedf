// Writes clicker/sw.js: worker.js, headed by the files that the clicker needs and none of the other games'.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";

const PUBLIC = new URL("../../public/clicker/", import.meta.url);

export function clickerOffline(): Plugin {
  return {
    name: "clicker-offline",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const entry = Object.values(bundle).find(
          (file) => file.type === "chunk" && file.isEntry && file.name === "clicker",
        );
        const page = bundle["clicker/index.html"];
        if (!entry || page?.type !== "asset") return this.error("The build has no clicker in it.");

        const [built, plain] = [[...needs(bundle, entry.fileName)].map((file) => `../${file}`), readdirSync(PUBLIC)];
        // Built files have their hash in their name.
        const hash = createHash("sha256").update(built.join()).update(page.source);
        for (const file of plain) hash.update(readFileSync(new URL(file, PUBLIC)));
        const source = [
          `const FILES = ${JSON.stringify(["./", ...plain, ...built])};`,
          `const VERSION = "${hash.digest("hex").slice(0, 16)}";`,
          readFileSync(new URL("worker.js", import.meta.url), "utf8"),
        ].join("\n");
        this.emitFile({ type: "asset", fileName: "clicker/sw.js", source });
      },
    },
  };
}

function needs(bundle: Rolldown.OutputBundle, name: string, found = new Set<string>()): Set<string> {
  const file = bundle[name];
  if (!file || found.has(name)) return found;
  found.add(name);
  if (file.type === "chunk") {
    const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
    for (const next of [...file.imports, ...importedCss, ...importedAssets]) needs(bundle, next, found);
  }
  return found;
}
