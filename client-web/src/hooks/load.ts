// Data that a page fetches: loading it, and what to show when that fails.

import type { Client } from "@parlour/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "./store.ts";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  reload(): void;
}

/** Runs `load` at first and when `inputs` change. The last value stays until the next arrives. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [outcome, setOutcome] = useState<Omit<Loaded<T>, "reload">>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [attempt, ...inputs]);
  return { ...outcome, reload: () => setAttempt((count) => count + 1) };
}

/** Like `useLoad`, and tries a failed load again when `client` reconnects. For pages that offer no "Try again". */
export function useRecovering<T>(client: Client, load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const loaded = useLoad(load, inputs);
  const online = useStore(client.status) === "online";
  useEffect(() => {
    if (online && loaded.error) loaded.reload();
  }, [online]);
  return loaded;
}

/** Goes on giving the last value while later loads fail, so that an outage takes nothing off the screen. */
export function useLastGood<T>(loaded: Loaded<T>): Loaded<T> {
  const last = useRef<T>(undefined);
  last.current = loaded.value ?? last.current;
  return last.current === undefined ? loaded : { value: last.current, reload: loaded.reload };
}
