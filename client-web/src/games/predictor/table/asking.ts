// Asks for a page of the pool's table, and again whenever the view shows that it may have moved.

import type { Table, View } from "@parlour/client/games/predictor-latest";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Loaded, useLoad } from "../../../hooks/index.ts";
import { askPool, type Pool } from "../pool.ts";

/** As many rows as the server gives at once. */
export const PAGE = 250;
/** Milliseconds for each member beyond the first page, so a big pool is asked about 200 times a second at most. */
const SPREAD = 5;

export interface AskedTable extends Loaded<{ table: Table; round?: string; offset: number }> {
  /** Something has changed, and the random wait before asking again is not over. */
  behind: boolean;
  turnTo(offset: number): void;
}

export function useTable(pool: Pool, round?: string): AskedTable {
  const { view } = pool;
  const [turned, setTurned] = useState({ round, offset: 0 });
  const offset = turned.round === round && turned.offset < view.entrants ? turned.offset : 0;
  const state = useMemo(() => stateOf(view), [view]);
  const seen = useLagging(state, Math.max(0, view.entrants - PAGE) * SPREAD);
  const ask = async () => ({ round, offset, ...(await askPool(pool, { type: "table", round, offset })) });
  const loaded = useLoad(ask, [seen, round, offset, pool.you.member]);
  return { ...loaded, behind: seen !== state, turnTo: (offset) => setTurned({ round, offset }) };
}

function stateOf({ revision, entrants, ended, matches }: View): string {
  return JSON.stringify([revision, entrants, ended, matches.map(({ locked, result }) => [locked, result])]);
}

/** Catches up with `value` at a random moment within `spread` milliseconds, and only while the page is in sight. */
function useLagging(value: string, spread: number): string {
  const [seen, setSeen] = useState(value);
  const latest = useRef(value);
  latest.current = value;
  const behind = seen !== value;
  useEffect(() => {
    if (!behind) return;
    const catchUp = () => document.hidden || setSeen(latest.current);
    const timer = setTimeout(catchUp, Math.random() * spread);
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", catchUp);
    };
  }, [behind, seen]);
  return seen;
}
