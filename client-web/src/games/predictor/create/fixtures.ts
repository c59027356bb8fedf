// The matches of a pool that is yet to open, as its form holds them, and the feed that is to follow them.

import type { Client } from "@parlour/client";
import type { Match } from "@parlour/client/games/predictor-latest";
import { saveDraft } from "../../../hooks/draft.ts";
import { messageOf } from "../../../hooks/index.ts";
import type { Pasted } from "../../../import/ImportBox.tsx";
import { addFailure } from "../../../membership/Unfinished.tsx";
import { client } from "../../../session/client.ts";
import { FieldError } from "../../../ui/index.ts";
import { feedDraft, feedOf, isGiven, NO_SOURCE, saveFeed } from "../feed/source.ts";
import { lockTimeOf, type RoundLock } from "../organise/LockTimeField.tsx";
import { own } from "../pool.ts";
import { roundsOf } from "../tournament/rounds.ts";
import { hasStarted, withoutResults } from "./opening.ts";

export function blankFixtures(zone: string) {
  return {
    /** From a competition or a URL, and not from a file or a pasted list. */
    fed: false,
    source: NO_SOURCE,
    pasted: { text: "", hints: {} } as Pasted,
    file: [] as Match[],
    zone,
    keepResults: true,
    keepPast: true,
    /** By round. */
    locks: {} as Record<string, RoundLock>,
  };
}

export type Fixtures = ReturnType<typeof blankFixtures>;

/** The file's matches, less what the organiser chose to drop. Nothing is dropped from a feed, which would put it back. */
export function keptOf({ fed, source, file, keepResults, keepPast }: Fixtures) {
  const kept = keepResults || fed ? file : withoutResults(file);
  const started = new Set(kept.filter((match) => !fed && hasStarted(match, client.now())));
  const matches = kept.map((match) => (started.has(match) && !keepPast ? { ...match, starts_at: null } : match));
  // A listed competition gives each match its time in due course.
  const untimed =
    fed && source.competition ? [] : roundsOf(matches.filter(({ starts_at, result }) => starts_at === null && !result));
  return { matches, started: started.size, untimed };
}

/** For the config. Throws where a feed has been named and not read. */
export function matchesOf(fixtures: Fixtures): Match[] {
  const { fed, source, file, locks, zone } = fixtures;
  if (fed && file.length === 0) {
    const advice = source.competition
      ? "Its matches have not been read. Wait, or try again."
      : "Give the URL, and press “Read it”.";
    throw new FieldError(source.competition ? "competition" : "url", advice);
  }
  const { matches, untimed } = keptOf(fixtures);
  return matches.map((match) => {
    const round = untimed.find(({ matches }) => matches.includes(match));
    return round ? { ...match, starts_at: lockTimeOf(match, round.matches, own(locks, round.name), zone) } : match;
  });
}

/** The room is open by now, so a failure is left for the organiser to finish there. */
export async function startFeed(room: { id: string; client: Client }, { fed, source, zone }: Fixtures): Promise<void> {
  if (!fed || !isGiven(source)) return;
  try {
    await saveFeed(room, feedOf(source, zone));
  } catch (error) {
    saveDraft(feedDraft(room.id), source);
    addFailure(room.id, "feed", `The results feed has not been set. ${messageOf(error)} It is waiting under Feed.`);
  }
}
