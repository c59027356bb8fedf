// Whether a list is one of countries, and which each runner is.

import type { FlagOf } from "../../flags/Flag.tsx";

type Listed = { name: string; info?: Record<string, string> };

/** A song's country may be its name, a part of it as in "Sweden: Heroes", or a column of its own. */
export function flagFor({ name, info = {} }: Listed, flagOf: FlagOf): string | undefined {
  const columns = Object.entries(info).flatMap(([heading, text]) => (/country|nation|land/i.test(heading) ? text : []));
  return [name, ...name.split(/ [–—-] |[:()]/), ...columns].map(flagOf).find(Boolean);
}

const judged = new WeakMap<Listed[], boolean>();

/** Whether most of the names are countries'. So Monaco among clubs, or Jordan among bakers, gets no flag. */
export function areCountries(runners: Listed[], flagOf: FlagOf): boolean {
  const most = judged.get(runners) ?? runners.filter((runner) => flagFor(runner, flagOf)).length * 2 > runners.length;
  judged.set(runners, most);
  return most;
}
