// The ladder of rewrites. Each language has a goal; reaching it allows a rewrite in the next, for a larger multiplier.

import Decimal from "break_infinity.js";

export interface Language {
  readonly name: string;
  readonly motto: string;
  /** The lines to write in this language before the next rewrite. */
  readonly goal: Decimal;
  /** What it multiplies all output by. */
  readonly multiplier: Decimal;
}

/** The first number that a 64-bit float cannot hold. Writing this many lines is the end of the game. */
export const OVERFLOW = Decimal.pow(2, 1024);

const TABLE: [name: string, goal: Decimal | string, multiplier: string, motto: string][] = [
  ["BASIC", "1e12", "1", "Everyone starts somewhere."],
  ["Pascal", "1e17", "30", "Now with a beginning and an end."],
  ["C", "1e23", "1e4", "What could go wrong?"],
  ["Perl", "1e29", "2e6", "Nobody will need to read it."],
  ["PHP", "1e37", "5e9", "It pays the rent."],
  ["Java", "1e47", "2e14", "The line count alone will soar."],
  ["JavaScript", "1e58", "2e19", "A new framework with every line."],
  ["Python", "1e71", "1e25", "Just import the rest."],
  ["Ruby", "1e85", "4e31", "Optimised for happiness."],
  ["C++", "1e101", "2e39", "The error messages count as lines."],
  ["Go", "1e118", "1e47", "Half of it checks for errors."],
  ["TypeScript", "1e136", "5e55", "Any resemblance to types is any."],
  ["Erlang", "1e155", "3e64", "Let it crash."],
  ["Haskell", "1e175", "1.5e74", "It has no effect, beautifully."],
  ["COBOL", "1e196", "6e83", "It was here all along."],
  ["Prolog", "1e218", "1.5e94", "Yes."],
  ["Assembly", "1e241", "1e105", "One small step per line."],
  ["Lisp", "1e264", "4e115", "(What the universe is written in.)"],
  ["Rust", "1e287", "1e126", "It was always going to come to this."],
  ["Pure thought", OVERFLOW, "6e135", "No syntax. No limits. Well, one."],
];

const LADDER: Language[] = TABLE.map(([name, goal, multiplier, motto]) => ({
  name,
  motto,
  goal: new Decimal(goal),
  multiplier: new Decimal(multiplier),
}));

/** The language after this many rewrites. Past the end of the ladder, its last rung repeats at a steady pace. */
export function language(rewrites: number): Language {
  const rung = Math.min(rewrites, LADDER.length - 1);
  const listed = LADDER[rung] as Language;
  const beyond = rewrites - rung;
  if (beyond === 0) return listed;
  return {
    name: `${listed.name} ${beyond + 1}.0`,
    motto: "This time it will be perfect.",
    goal: listed.goal.times(Decimal.pow(1e20, beyond)),
    multiplier: listed.multiplier.times(Decimal.pow(1e10, beyond)),
  };
}
