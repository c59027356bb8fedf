// Renders from the connection's stores.

import type { Player, Readable } from "@parlour/client";
import { useLayoutEffect, useState } from "preact/hooks";
import { client } from "../session/client.ts";

export function useStore<T>(store: Readable<T>): T {
  const { value } = store;
  const [, render] = useState({});
  useLayoutEffect(() => {
    if (store.value !== value) render({});
    return store.subscribe(() => render({}));
  }, [store]);
  return value;
}

/** Null until the first connection. On a room's page use `room.player`, which may be an earlier guest. */
export function usePlayer(): Player | null {
  return useStore(client.player);
}
