// The server's time, whatever the viewer's clock says.

import { useEffect, useState } from "preact/hooks";
import { client } from "../session/client.ts";

/** Renders again every `every` milliseconds. */
export function useNow(every = 1000): number {
  const [, render] = useState({});
  useEffect(() => {
    const timer = setInterval(() => render({}), every);
    return () => clearInterval(timer);
  }, [every]);
  return client.now();
}

/** Whole seconds until `deadline`, rounded up: 0 once it has passed. Renders again as the number changes. */
export function useCountdown(deadline: number): number {
  const [, render] = useState({});
  const left = Math.max(0, deadline - client.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => render({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
