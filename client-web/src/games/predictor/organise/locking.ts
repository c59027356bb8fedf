// A lock cannot be undone, so a time that has passed, perhaps by a slip of the finger, is asked about first.

import { ask, formatTime } from "../../../ui/index.ts";
import type { Pool } from "../pool.ts";

export async function confirmLocking(pool: Pool, at: number | null): Promise<boolean> {
  if (at === null || at > pool.client.now()) return true;
  const text = `${formatTime(at)} has passed, so picks will lock at once and for good.`;
  return ask({ title: "Lock now?", text, confirm: "Lock", danger: true });
}
