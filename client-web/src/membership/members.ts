// The organiser's lists of members and of removed members, read a page at a time.

import type { Listed, Page } from "@parlour/client/wire/membership";
import { useEffect, useState } from "preact/hooks";
import { type Loaded, useLoad } from "../hooks/index.ts";
import type { MemberRoom } from "./room.ts";

/** The pause between readings, for each page of the list. */
const PAUSE = 3000;
const PAGE = 500;

type List = "list_members" | "list_removed";

async function wholeList<Row extends Listed>(room: Pick<MemberRoom, "act">, type: List): Promise<Row[]> {
  const rows: Row[] = [];
  let after: number | undefined;
  do {
    const page = (await room.act({ type, after })).result as Page<Row>;
    rows.push(...page.members);
    after = page.next ?? undefined;
  } while (after !== undefined);
  return rows;
}

/** The room's view does not hold these lists, so each is read again after each act of an organiser, and every few seconds. */
export function useMembers<Row extends Listed>(room: MemberRoom, list: List = "list_members"): Loaded<Row[]> {
  const [reading, setReading] = useState(0);
  const loaded = useLoad(() => wholeList<Row>(room, list), [room.id, room.view.revision, reading]);
  useEffect(() => {
    if (!loaded.value) return;
    const timer = setTimeout(() => setReading(reading + 1), PAUSE * (1 + Math.floor(loaded.value.length / PAGE)));
    return () => clearTimeout(timer);
  }, [loaded.value]);
  return loaded;
}
