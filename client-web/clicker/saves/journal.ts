// A tab's latest game, in localStorage. A browser abandons IndexedDB's unfinished writes when the page goes, but
// localStorage is synchronous, so the next page finds here whatever did not reach IndexedDB.

import * as v from "valibot";
import type { Link } from "./reconcile.ts";

export interface Entry {
  /** Counts the tab's writes. After a crash of the browser, IndexedDB may well have the later one. */
  readonly serial: number;
  readonly save: string;
  readonly link: Link;
}

const ENTRY = v.object({ serial: v.number(), save: v.string(), link: v.looseObject({ device: v.string() }) });

/** Where localStorage is denied or full it keeps nothing, and IndexedDB alone has the game. */
export class Journal {
  constructor(
    private readonly name: string,
    private readonly storage: () => Storage,
  ) {}

  read(tab: string): Entry | undefined {
    return this.#attempt(tab, (storage, key) => v.parse(ENTRY, JSON.parse(storage.getItem(key) ?? "null")));
  }

  write(tab: string, entry: Entry): void {
    this.#attempt(tab, (storage, key) => storage.setItem(key, JSON.stringify(entry)));
  }

  remove(tab: string): void {
    this.#attempt(tab, (storage, key) => storage.removeItem(key));
  }

  #attempt<T>(tab: string, use: (storage: Storage, key: string) => T): T | undefined {
    try {
      return use(this.storage(), `${this.name}:journal:${tab}`);
    } catch {
      return undefined;
    }
  }
}
