// Waiting for things: data that a page needs, and what a person asked for.

import { useEffect, useRef, useState } from "preact/hooks";
import { toast } from "../ui/Messages.tsx";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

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

/** Runs one task at a time, ignoring a second click. A failure goes to `failed`, by default as a toast. */
export function useTask(failed = (error: unknown) => toast(messageOf(error), "bad")) {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  async function run(task: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    try {
      const result = task();
      if (!(result instanceof Promise)) return;
      setBusy(true);
      await result;
    } catch (error) {
      failed(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, run };
}
