// Asks again and again for what the server does not push.

import { useEffect } from "preact/hooks";
import { type Loaded, useLastGood, useLoad } from "./load.ts";

/** Like `useLoad`, and loads again `pause` milliseconds after each outcome. The last value outlasts a failure. */
export function usePoll<T>(load: () => Promise<T>, inputs: unknown[], pause: number): Loaded<T> {
  const loaded = useLoad(load, inputs);
  useEffect(() => {
    if (!loaded.value && !loaded.error) return;
    const timer = setTimeout(loaded.reload, pause);
    return () => clearTimeout(timer);
  }, [loaded.value, loaded.error]);
  return useLastGood(loaded);
}
