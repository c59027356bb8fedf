// The pacing tables of docs/games/clicker.md, as the simulated player finds them.

import { formatDuration } from "../rules/format.ts";
import { PATHS } from "../rules/upgrades.ts";
import { DAY, Run, STYLES, type Style } from "./player.ts";

export type Runs = Record<keyof typeof STYLES, { crunch: Run; balance: Run }>;

export function playEveryWay(): Runs {
  const both = (style: Style) => ({ crunch: new Run(style, "crunch"), balance: new Run(style, "balance") });
  return { active: both(STYLES.active), casual: both(STYLES.casual), daily: both(STYLES.daily) };
}

function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function when(at: number): string {
  return at < DAY ? formatDuration(at) : `day ${Math.floor(at / DAY) + 1}`;
}

export function pacingTables(runs: Runs): string {
  const firsts = (run: Run) => [
    ...run.milestones.filter(({ kind }) => kind === "generator"),
    ...run.milestones
      .filter(({ kind }) => kind === "rewrite")
      .map(({ at }) => ({ at, name: "The first rewrite" }))
      .slice(0, 1),
    { at: run.now, name: "The kill screen" },
  ];
  const [active, casual] = [firsts(runs.active.crunch), firsts(runs.casual.balance)];
  const rows = casual
    .sort((a, b) => a.at - b.at)
    .map(({ name, at }) => [
      name,
      when(at),
      ...active.filter((other) => other.name === name).map(({ at }) => when(at)),
    ]);
  const ends = Object.entries(runs).map(([name, { crunch, balance }]) => {
    const { visitsPerDay, visitMinutes, tapsPerSecond } = STYLES[name as keyof Runs];
    return [name, `${visitsPerDay} × ${visitMinutes} min`, `${tapsPerSecond}`, when(crunch.now), when(balance.now)];
  });
  return [
    table(
      ["player", "visits a day", "taps a second", `the end, by ${PATHS.crunch.name}`, `by ${PATHS.balance.name}`],
      ends,
    ),
    table(["first reached", `casual, by ${PATHS.balance.name}`, `active, by ${PATHS.crunch.name}`], rows),
  ].join("\n\n");
}
