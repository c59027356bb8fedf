// The organiser's list of members, read a page at a time.

import type { Listed, Page } from "@parlour/client/wire/membership";
import { useEffect, useState } from "preact/hooks";
import { type Loaded, useLoad } from "../hooks/index.ts";
import type { MemberRoom } from "./room.ts";

/** The pause between readings, for each page of the list. */
const PAUSE = 3000;
const PAGE = 500;

async function allMembers<Row extends Listed>(room: Pick<MemberRoom, "act">): Promise<Row[]> {
  const rows: Row[] = [];
  let after: number | undefined;
  do {
    const page = (await room.act({ type: "list_members", after })).result as Page<Row>;
    rows.push(...page.members);
    after = page.next ?? undefined;
  } while (after !== undefined);
  return rows;
}

/** The list is in no view, so it is read again every few seconds. */
export function useMembers<Row extends Listed>(room: MemberRoom): Loaded<Row[]> {
  const [reading, setReading] = useState(0);
  const loaded = useLoad(() => allMembers<Row>(room), [room.id, reading]);
  useEffect(() => {
    if (!loaded.value) return;
    const timer = setTimeout(() => setReading(reading + 1), PAUSE * (1 + Math.floor(loaded.value.length / PAGE)));
    return () => clearTimeout(timer);
  }, [loaded.value]);
  return loaded;
}
