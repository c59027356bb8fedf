// Finds the names that a file spells differently from the pool, and suggests which is which. The organiser decides.

import { groupBy, namesIn } from "../tournament/rounds.ts";
import { ENDS, opposite } from "../tournament/scores.ts";
import { cheapest, daysApart, type Named } from "./sides.ts";

/** From a name in the file to the pool's name for the same side. */
export type Aliases = Map<string, string>;

export interface Names {
  /** Those that differ at most in case, accents and punctuation. */
  certain: Aliases;
  /** The file's other names, where the pool has names left that they could stand for. */
  doubtful: string[];
  /** The pool's names that the file lacks. */
  spare: string[];
  suggested: Aliases;
}

export function compareNames(file: Named[], pool: Named[]): Names {
  const [theirs, ours] = [namesIn(file), namesIn(pool)];
  const unclaimed = ours.filter((name) => !theirs.includes(name));
  const bySpelling = groupBy(unclaimed, (name) => words(name).join(" "));
  const certain: Aliases = new Map();
  for (const name of theirs) {
    const same = ours.includes(name) ? name : bySpelling.get(words(name).join(" "))?.shift();
    if (same) certain.set(name, same);
  }
  const claimed = new Set(certain.values());
  const spare = unclaimed.filter((name) => !claimed.has(name));
  const doubtful = spare.length ? theirs.filter((name) => !certain.has(name)) : [];

  const suggested: Aliases = new Map();
  const suggest = (evidence: (theirs: string, ours: string) => number) => {
    const taken = new Set(suggested.values());
    const left = spare.filter((name) => !taken.has(name));
    const pairs = doubtful
      .filter((name) => !suggested.has(name))
      .flatMap((one) => left.map((other) => ({ one, other, cost: -evidence(one, other) })));
    for (const { one, other } of cheapest(pairs.filter(({ cost }) => cost < 0))) suggested.set(one, other);
  };
  suggest(likeness);
  suggest(sharedOpponents(file, pool, new Map([...certain, ...suggested])));
  return { certain, doubtful, spare, suggested };
}

function words(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [plain];
}

/** Above zero where one name shortens the other, as `Mayer F.` does `Florian Mayer`. */
function likeness(one: string, other: string): number {
  const shortens = (short: string[], long: string[]) => {
    const whole = short.filter((word) => word.length > 1);
    if (whole.length === 0 || !whole.every((word) => long.includes(word))) return 0;
    const rest = long.filter((word) => !whole.includes(word));
    const initial = short.find((word) => word.length === 1);
    if (initial && !rest.some((word) => word.startsWith(initial))) return 0;
    return whole.length + (initial ? 1 : 0);
  };
  return Math.max(shortens(words(one), words(other)), shortens(words(other), words(one)));
}

/** Counts the matches in which two names meet the same opponent at about the same time. */
function sharedOpponents(file: Named[], pool: Named[], aliases: Aliases) {
  const meetings = (matches: Named[]) => {
    const all = matches.flatMap((sides) =>
      ENDS.map((end) => ({ ...sides, of: sides[end], with: sides[opposite(end)] })),
    );
    return groupBy(all, (meeting) => meeting.of);
  };
  const [inFile, inPool] = [meetings(file), meetings(pool)];
  return (theirs: string, ours: string) =>
    (inFile.get(theirs) ?? []).filter((one) =>
      inPool.get(ours)?.some((other) => {
        const apart = daysApart(one.match, other.match);
        const together = apart === undefined ? !other.match.result : apart < 2;
        return together && one.with !== null && aliases.get(one.with) === other.with;
      }),
    ).length;
}
