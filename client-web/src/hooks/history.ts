// Keeps a room's public history current, fetching only what is new.

import type { Game } from "@parlour/client";
import type { HistoryEntry } from "@parlour/client/wire/http";
import { useEffect, useRef } from "preact/hooks";
import type { LiveRoom } from "./feeds.ts";
import { type Loaded, useLoad } from "./task.ts";

interface Told<G extends Game> {
  entries: HistoryEntry<G["entry"]>[];
  /** The view at the moment when the entries end. */
  view: G["view"];
  seq: number;
}

export function useHistory<G extends Game>({ id, client, seq, view }: LiveRoom<G>): Loaded<Told<G>> {
  const known = useRef<Told<G>["entries"]>([]);
  const loaded = useLoad(async () => {
    const fresh = await client.history<G>(id, known.current.at(-1)?.seq);
    known.current = known.current.concat(fresh.filter((entry) => entry.seq <= seq));
    return { entries: known.current, view, seq };
  }, []);

  // One fetch at a time, however fast the room moves.
  const behind = loaded.value && loaded.value.seq < seq;
  useEffect(() => {
    if (behind) loaded.reload();
  }, [behind, loaded.value]);
  return loaded;
}
