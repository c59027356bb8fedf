// An upgraded server no longer has the scripts that an open tab would load on demand. Such a tab reloads itself, unless
// that could lose something.

import { Store } from "@parlour/client";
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

/** Whether the tab lacks a part of the app, and has been left for its user to reload. */
export const isStale = new Store(false);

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
    if (!(await isOutdated())) throw error;
    if (!losesNothing() || !claimReload()) {
      isStale.set(true);
      throw error;
    }
    location.reload();
    return new Promise(() => {});
  }
}

/** Fails while the server is out of reach, when a reload would end on the browser's own error page. */
export async function reload(): Promise<void> {
  if ((await homePage()) === undefined) throw new Error("The server is still out of reach.");
  location.reload();
}

async function isOutdated(): Promise<boolean> {
  const served = ENTRY.exec((await homePage()) ?? "")?.[0];
  return served !== undefined && !document.head.innerHTML.includes(served);
}

/** The HTML that the server gives now, if it answers. */
async function homePage(): Promise<string | undefined> {
  try {
    const reply = await fetch(siteRoot, { cache: "no-store", signal: AbortSignal.timeout(ANSWER_WITHIN) });
    return reply.ok ? await reply.text() : undefined;
  } catch {
    return undefined;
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
