// What the browser remembers. Where storage is denied or full, values last as long as the page.

import { siteRoot } from "./site-root.ts";

const unsaved = new Map<string, string>();

export function recall<T>(name: string): T | null {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(storageKey(name), text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** False while some value would not outlast the page. */
export function isAllRemembered(): boolean {
  return unsaved.size === 0;
}

/** Calls `listener` when another tab remembers something under `name`. */
export function onRemembered(name: string, listener: () => void): void {
  addEventListener("storage", ({ key }) => key === storageKey(name) && listener());
}

function storageKey(name: string): string {
  return `parlour:${new URL(siteRoot).pathname}:${name}`;
}
