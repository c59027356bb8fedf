// Guards a dialog that opens by itself against the taps that were meant for the game.

import { useEffect, useState } from "preact/hooks";

/** False for a component's first second. */
export function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), 1000);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}
