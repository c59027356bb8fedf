// An upgraded server no longer has the scripts that an open tab would load on demand. Such a tab reloads itself, unless
// that could lose something.

import { areDraftsStored } from "../hooks/draft.ts";
import { areAllConfirmed } from "./client.ts";
import { siteRoot } from "./site-root.ts";
import { isAllRemembered } from "./storage.ts";

/** The app's first script. Its name changes with any part of the app. */
const ENTRY = /assets\/app-[\w-]+\.js/;
/** A tab reloads itself no more often than this, since nodes on two releases could send it back and forth. */
const RELOAD_GAP = 600_000;
const ANSWER_WITHIN = 5000;
/** An open dialog, a game's frame, a task under way, and a secret that the server will not give again. */
const IN_USE = "dialog[open], iframe, [aria-busy=true], [data-shown-once]";

/** The controls that have been edited and may still be on the page. */
let edited: HTMLInputElement[] = [];
addEventListener(
  "input",
  ({ target }) => {
    edited = [...edited.filter((control) => control.isConnected && control !== target), target as HTMLInputElement];
  },
  { capture: true },
);

/** Gives what `load` imports. If that fails and the page reloads itself, the promise never settles. */
export async function loadOrReload<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    if (!(await isOutdated()) || !losesNothing() || !claimReload()) throw error;
    location.reload();
    return new Promise(() => {});
  }
}

/** False while the server is out of reach, when a reload would end on the browser's own error page. */
async function isOutdated(): Promise<boolean> {
  try {
    const reply = await fetch(siteRoot, { cache: "no-store", signal: AbortSignal.timeout(ANSWER_WITHIN) });
    const served = ENTRY.exec(await reply.text())?.[0];
    return served !== undefined && !document.head.innerHTML.includes(served);
  } catch {
    return false;
  }
}

function losesNothing(): boolean {
  const hasEdits = edited.some(({ isConnected, value }) => isConnected && value !== "");
  const inUse = document.fullscreenElement ?? document.querySelector(IN_USE);
  return !hasEdits && !inUse && areAllConfirmed() && areDraftsStored() && isAllRemembered();
}

/** Notes the time of a reload. False if the last was too recent, or if storage is denied and so nothing can be noted. */
function claimReload(): boolean {
  const key = `parlour:${siteRoot}:reloaded`;
  try {
    if (Date.now() - Number(sessionStorage.getItem(key)) < RELOAD_GAP) return false;
    sessionStorage.setItem(key, String(Date.now()));
    return true;
  } catch {
    return false;
  }
}
