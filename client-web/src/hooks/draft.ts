// What someone has typed and not yet sent. It lasts as long as the browser's tab, so the next person at a shared
// computer does not find it. Where storage is denied or full, it lasts until the page is reloaded.

import { Store } from "@parlour/client";
import { useMemo, useState } from "preact/hooks";
import { siteRoot } from "../session/site-root.ts";
import { useStore } from "./store.ts";

/** Undefined stands for no draft. */
const drafts = new Map<string, Store<unknown>>();
/** The keys of the drafts that storage did not take. */
const unstored = new Set<string>();

function draftAt(key: string): Store<unknown> {
  const known = drafts.get(key);
  if (known) return known;
  const storageKey = `parlour:${siteRoot}:draft:${key}`;
  const draft = new Store(inStorage((storage) => JSON.parse(storage.getItem(storageKey) ?? "{}").value));
  draft.subscribe((value) => {
    const stored = inStorage((storage) => {
      // Removed first, so that a draft too large to store leaves no older one behind.
      storage.removeItem(storageKey);
      if (value !== undefined) storage.setItem(storageKey, JSON.stringify({ value }));
      return true;
    });
    if (stored || value === undefined) unstored.delete(key);
    else unstored.add(key);
  });
  drafts.set(key, draft);
  return draft;
}

function inStorage(use: (storage: Storage) => unknown): unknown {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** False while some draft would not outlast the page. */
export function areDraftsStored(): boolean {
  return unstored.size === 0;
}

export function readDraft<T>(key: string): T | undefined {
  return draftAt(key).value as T | undefined;
}

/** Leaves a draft for a form that is not on the page. */
export function saveDraft(key: string, value: unknown): void {
  draftAt(key).set(value);
}

/** Like `useState`, for a value that survives JSON. Call `clear` once it has been sent. */
export function useDraft<T>(
  key: string,
  initial: T | (() => T),
): [value: T, set: (next: T | ((last: T) => T)) => void, clear: () => void] {
  const draft = draftAt(key);
  const [clearings, setClearings] = useState(0);
  const blank = useMemo(() => (initial instanceof Function ? initial() : initial), [key, clearings]);
  const orBlank = (value: unknown) => (value === undefined ? blank : (value as T));
  return [
    orBlank(useStore(draft)),
    (next) => draft.set(next instanceof Function ? next(orBlank(draft.value)) : next),
    () => {
      draft.set(undefined);
      setClearings((count) => count + 1);
    },
  ];
}
