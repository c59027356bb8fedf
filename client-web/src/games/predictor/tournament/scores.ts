// Scores and results, in words and from either side.

import type { DefaultPick, End, Fixture, MatchResult, View } from "@parlour/client/games/predictor-latest";

export type Score = [number, number];

export const ENDS = ["home", "away"] as const;

export function opposite(end: End): End {
  return end === "home" ? "away" : "home";
}

export function flipped([home, away]: Score): Score {
  return [away, home];
}

export function ahead(score: Score | undefined): End | undefined {
  if (!score || score[0] === score[1]) return undefined;
  return score[0] > score[1] ? "home" : "away";
}

export function sameScore(one: Score | null | undefined, other: Score | null | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

export function formatScore(score: Score): string {
  return score.join("–");
}

/** A pick as the pool takes it: a score, or only who wins. */
export function formatPick({ predict }: Pick<View, "predict">, match: Pick<Fixture, End>, score: Score): string {
  if (predict !== "winner") return formatScore(score);
  const end = ahead(score);
  return end ? (match[end] ?? `The ${end} side`) : "Draw";
}

export function highestScore({ sport }: Pick<View, "sport">): number {
  return sport === "points" ? 999 : 99;
}

/** Null in a sport that has no sets. */
export function setsToWin({ best_of }: Pick<View, "best_of">): number | null {
  return best_of && Math.ceil(best_of / 2);
}

/** What a default comes to in this match. Undefined if it goes by the alphabet and the sides are not known yet. */
export function standIn(fallback: DefaultPick | null, { first }: Pick<Fixture, "first">): Score | undefined {
  if (!fallback) return undefined;
  const { score, winner } = fallback;
  if (winner === "home" || !ahead(score)) return score;
  if (!first) return undefined;
  return ahead(score) === (winner === "a_z" ? first : opposite(first)) ? score : flipped(score);
}

/** The same result with home and away changed over. */
export function turnedRound({ score, regular, shootout, status, winner }: MatchResult): MatchResult {
  return {
    ...(score && { score: flipped(score) }),
    ...(regular && { regular: flipped(regular) }),
    ...(shootout && { shootout: flipped(shootout) }),
    ...(status && { status }),
    ...(winner && { winner: opposite(winner) }),
  };
}

/** What there is to say of a result besides its score. */
export function remark({ status, score, regular, shootout }: MatchResult): string {
  if (status && status !== "played") return { retired: "Retired", walkover: "Walkover", void: "Void" }[status];
  const extraTime = regular && !sameScore(regular, score) && `${formatScore(regular)} after 90 minutes`;
  return [extraTime, shootout && `${formatScore(shootout)} on penalties`].filter(Boolean).join(", ");
}

export function formatResult(result: MatchResult): string {
  if (!result.score) return remark(result);
  return `${formatScore(result.score)}${remark(result) && ` (${remark(result).toLowerCase()})`}`;
}
