// Keeps a room's public history current, fetching only what is new.

import type { Game } from "@parlour/client";
import type { HistoryEntry } from "@parlour/client/wire/http";
import { useEffect, useRef } from "preact/hooks";
import type { LiveRoom } from "./live.ts";
import { type Loaded, useLoad } from "./load.ts";

interface Told<G extends Game> {
  entries: HistoryEntry<G["entry"]>[];
  /** The view at the moment when the entries end. */
  view: G["view"];
  seq: number;
}

/** With `all`, it has what each organiser's act did, and the acts that were undone. */
export function useHistory<G extends Game>(
  { id, client, seq, view }: LiveRoom<G>,
  { all = false } = {},
): Loaded<Told<G>> {
  const known = useRef<Told<G>["entries"]>([]);
  const loaded = useLoad(async () => {
    const after = known.current.at(-1)?.seq;
    const fresh = await client.history<G>(id, after, { all });
    // An organiser's act may undo an earlier one, whose entry then changes.
    const rewritten = after !== undefined && fresh.some(({ event }) => "impact" in Object(event));
    const entries = rewritten ? await client.history<G>(id, undefined, { all }) : known.current.concat(fresh);
    known.current = entries.filter((entry) => entry.seq <= seq);
    return { entries: known.current, view, seq };
  }, []);

  // One fetch at a time, however fast the room moves.
  const behind = loaded.value && loaded.value.seq < seq;
  useEffect(() => {
    if (behind) loaded.reload();
  }, [behind, loaded.value]);
  return loaded;
}
