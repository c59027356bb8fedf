// Runs what a person asked for, and tells them if it fails.

import { useRef, useState } from "preact/hooks";
import { toast } from "../ui/Messages.tsx";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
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
