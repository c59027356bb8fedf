// The save on this device, in IndexedDB. One tab holds it at a time: each write checks that in its own transaction.

import { newKey } from "@parlour/client";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Game } from "../rules/game.ts";
import { fromText, type Read, toText } from "./format.ts";
import type { Entry, Journal } from "./journal.ts";
import { type Link, newLink } from "./reconcile.ts";

/** A save that could not be read, kept exactly as it was found. */
export interface Damaged {
  readonly text: string;
  readonly fault: string;
  /** Whether the player has been told. */
  readonly reported?: boolean;
}

interface Schema extends DBSchema {
  /** `holder` is a tab, `serial` counts its writes, `save` is the game, and `backup` the game when last opened. */
  slots: { key: "holder" | "serial" | "save" | "backup"; value: string };
  cloud: { key: "link"; value: Link };
  damaged: { key: string; value: Damaged };
}

export class Device {
  readonly #tab = newKey();
  #serial = 0;

  private constructor(
    private readonly db: IDBPDatabase<Schema>,
    private readonly journal: Journal,
  ) {}

  /** Fails where the browser denies storage. */
  static async open(name: string, journal: Journal): Promise<Device> {
    const db = await openDB<Schema>(name, 1, {
      upgrade(created) {
        created.createObjectStore("slots");
        created.createObjectStore("cloud");
        created.createObjectStore("damaged", { keyPath: "text" });
      },
    });
    return new Device(db, journal);
  }

  /** Takes the save from whichever tab holds it. A damaged one is moved aside for the journal's, or the backup. */
  async take(): Promise<{ game: Game | undefined; link: Link }> {
    const all = this.db.transaction(["slots", "cloud", "damaged"], "readwrite");
    const [slots, cloud] = [all.objectStore("slots"), all.objectStore("cloud")];
    const read = async (slot: "save" | "backup"): Promise<Read | undefined> => {
      const found: unknown = await slots.get(slot);
      if (found === undefined) return undefined;
      const text = typeof found === "string" ? found : JSON.stringify(found);
      const result = fromText(text);
      if (result.fault) {
        // The link to the cloud goes too, so that an older game here cannot replace the cloud's save unasked.
        await Promise.all([all.objectStore("damaged").put({ text, fault: result.fault }), cloud.clear()]);
        await slots.delete(slot);
      }
      return result;
    };
    const previous = await slots.get("holder");
    const saved = await read("save");
    const entry = previous === undefined ? undefined : this.journal.read(previous);
    const isAhead = entry && (!saved?.game || entry.serial > Number((await slots.get("serial")) ?? 0));
    const noted = isAhead ? fromText(entry.save).game : undefined;
    const game = noted ?? saved?.game ?? (await read("backup"))?.game;
    const link = (noted && entry?.link) ?? (await cloud.get("link")) ?? newLink();
    const copies = game ? [slots.put(toText(game), "save"), slots.put(toText(game), "backup")] : [];
    const claim = [slots.put(this.#tab, "holder"), slots.put(String(this.#serial), "serial")];
    await Promise.all([...copies, ...claim, cloud.put(link, "link"), all.done]);
    if (previous !== undefined) this.journal.remove(previous);
    return { game, link };
  }

  /** Keeps the game through a reload from the moment that it returns. It is cheap enough for every tap. */
  note(game: Game, link: Link): Entry {
    const entry = { serial: ++this.#serial, save: toText(game), link };
    this.journal.write(this.#tab, entry);
    return entry;
  }

  /** Notes the game, then stores it. Stores nothing, and gives false, if another tab has taken the save. */
  async write(game: Game, link: Link): Promise<boolean> {
    const { serial, save } = this.note(game, link);
    const both = this.db.transaction(["slots", "cloud"], "readwrite");
    const [slots, cloud] = [both.objectStore("slots"), both.objectStore("cloud")];
    const store = async () => {
      // No holder at all means that the browser's data was cleared under a running game.
      if (((await slots.get("holder")) ?? this.#tab) !== this.#tab) return false;
      const claim = [slots.put(this.#tab, "holder"), slots.put(String(serial), "serial")];
      await Promise.all([...claim, slots.put(save, "save"), cloud.put(link, "link")]);
      return true;
    };
    const [held] = await Promise.all([store(), both.done]);
    if (!held) this.journal.remove(this.#tab);
    return held;
  }

  damaged(): Promise<Damaged[]> {
    return this.db.getAll("damaged");
  }

  async keepAside(damaged: Damaged): Promise<void> {
    await this.db.put("damaged", damaged);
  }

  discard({ text }: Damaged): Promise<void> {
    return this.db.delete("damaged", text);
  }
}
