// What the organiser's forms share: the preview that comes before an act, and the zone in which times are given.

import type { Action, Fixture } from "@parlour/client/games/predictor-latest";
import { actAfterPreview } from "../../../review/confirm.tsx";
import { same } from "../../../review/merge.ts";
import { roomZone } from "../../../time/zoned.ts";
import { counted, formatTime } from "../../../ui/index.ts";
import { formatPoints, type Pool } from "../pool.ts";
import { throwInWords } from "../refusal.ts";
import { matchLabel } from "../tournament/rounds.ts";

type Question = Omit<Parameters<typeof actAfterPreview>[2], "amount">;

/** Previews an act and sends it, at the revision on the page unless a form gives its own. False if cancelled. */
export async function confirmAct(pool: Pool, action: Action, question: Question): Promise<boolean> {
  const options = { revision: pool.view.revision, amount: formatPoints, ...question };
  return (await actAfterPreview(pool, action, options).catch(throwInWords)) !== null;
}

export function zoneOf(pool: Pool): string {
  return roomZone(pool.view.zone);
}

/** The zone in which the pool's last file was read, to offer for the next. */
export function fileZoneOf({ view }: Pool): string {
  return roomZone(view.file_zone ?? view.zone);
}

/** A lock shows everyone's picks, so a time that has passed, perhaps by a slip of the finger, is asked about. */
export function warningOfLock(pool: Pool, at: number | null): Partial<Question> {
  if (at === null || at > pool.client.now()) return {};
  const text = `${formatTime(at)} has passed, so picks will close at once and be shown to everyone.`;
  return { title: "Close picks now?", text, confirm: "Close picks", always: true, danger: true };
}

/** One match by its sides, or several by their number. */
export function nameMatches(pool: Pool, [first, ...more]: Fixture[]): string {
  return first && !more.length ? matchLabel(first, pool.view.matches) : counted(more.length + 1, "match", "matches");
}

/** The fields of a form that differ from what is saved. Nothing else is sent, so nothing else can be overwritten. */
export function changedFields<Fields extends object>(edited: Fields, saved: Fields): Partial<Fields> {
  const changed = Object.entries(edited).filter(([name, value]) => !same(value, saved[name as keyof Fields]));
  return Object.fromEntries(changed) as Partial<Fields>;
}

export function zoneHint(pool: Pool): string {
  return `In ${zoneOf(pool).replaceAll("_", " ")} time.`;
}
