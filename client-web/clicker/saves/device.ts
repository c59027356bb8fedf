// The save on this device, in IndexedDB. One tab holds it at a time: each write checks that in its own transaction.

import { newKey } from "@parlour/client";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Game } from "../rules/game.ts";
import { fromText, type Read, toText } from "./format.ts";
import { type Link, newLink } from "./reconcile.ts";

/** A save that could not be read, kept exactly as it was found. */
export interface Damaged {
  readonly text: string;
  readonly fault: string;
  /** Whether the player has been told. */
  readonly reported?: boolean;
}

interface Schema extends DBSchema {
  /** `holder` is a tab, `save` the game, and `backup` the game as it was when last opened. */
  slots: { key: "holder" | "save" | "backup"; value: string };
  cloud: { key: "link"; value: Link };
  damaged: { key: string; value: Damaged };
}

export class Device {
  readonly #tab = newKey();

  private constructor(private readonly db: IDBPDatabase<Schema>) {}

  /** Fails where the browser denies storage. */
  static async open(name: string): Promise<Device> {
    const db = await openDB<Schema>(name, 1, {
      upgrade(created) {
        created.createObjectStore("slots");
        created.createObjectStore("cloud");
        created.createObjectStore("damaged", { keyPath: "text" });
      },
    });
    return new Device(db);
  }

  /** Takes the save from whichever tab holds it. A damaged one is moved aside, and the backup takes its place. */
  async take(): Promise<{ game: Game | undefined; link: Link }> {
    const all = this.db.transaction(["slots", "cloud", "damaged"], "readwrite");
    const [slots, cloud] = [all.objectStore("slots"), all.objectStore("cloud")];
    const read = async (slot: "save" | "backup"): Promise<Read | undefined> => {
      const found: unknown = await slots.get(slot);
      if (found === undefined) return undefined;
      const text = typeof found === "string" ? found : JSON.stringify(found);
      const result = fromText(text);
      if (result.fault) {
        // Without its link this device is a stranger to the cloud, and so cannot replace a better save unasked.
        await Promise.all([all.objectStore("damaged").put({ text, fault: result.fault }), cloud.clear()]);
        await slots.delete(slot);
      }
      return result;
    };
    await slots.put(this.#tab, "holder");
    const game = (await read("save"))?.game ?? (await read("backup"))?.game;
    if (game) await slots.put(toText(game), "backup");
    const link = (await cloud.get("link")) ?? newLink();
    await all.done;
    return { game, link };
  }

  /** Writes nothing, and gives false, if another tab has taken the save. */
  async write(game: Game, link: Link): Promise<boolean> {
    const both = this.db.transaction(["slots", "cloud"], "readwrite");
    const slots = both.objectStore("slots");
    // No holder at all means that the browser's data was cleared under a running game.
    const held = ((await slots.get("holder")) ?? this.#tab) === this.#tab;
    const writes = held ? [slots.put(toText(game), "save"), both.objectStore("cloud").put(link, "link")] : [];
    await Promise.all([...writes, both.done]);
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
