// Opens a room that has members, with those whom the organiser has listed.

import type { Game } from "@parlour/client";
import type { Admission } from "@parlour/client/wire/membership";
import { client } from "../session/client.ts";
import type { AdmissionDraft } from "./AdmissionField.tsx";
import { namesIn } from "./lists.ts";

/** A form's attempts share one of these, so that trying again after a refused name opens no second room. */
export class Opening<G extends Game & { config: { members?: Admission; max_members?: number } }> {
  #opened: { config: string; room: string } | null = null;

  constructor(readonly game: G["kind"]) {}

  /** Gives the room's id. */
  async open(settings: G["config"], { members, most, names }: AdmissionDraft): Promise<string> {
    const listed = members === "listed";
    const config = { ...settings, members, max_members: !listed && most ? Number(most) : undefined };
    if (this.#opened?.config !== JSON.stringify(config)) {
      this.#opened = { config: JSON.stringify(config), room: (await client.create<G>(this.game, config)).room };
    }
    const { room } = this.#opened;
    if (listed) await client.act(room, { type: "add_members", names: namesIn(names) });
    return room;
  }
}
