// A pool's history in words. The server words an organiser's act; the lines under it say which matches it was about.

import type { Entry, Fixture, Match, MatchResult, Question } from "@parlour/client/games/predictor-latest";
import { describeChange } from "../../../membership/history.ts";
import { nameOf } from "../../../membership/room.ts";
import { same } from "../../../review/merge.ts";
import { counted, formatTime } from "../../../ui/index.ts";
import { formatPoints } from "../pool.ts";
import { recordedLabel } from "../tournament/recorded.ts";
import { formatResult } from "../tournament/scores.ts";

interface Told {
  sentence: string;
  lines: string[];
}

const SETTINGS = { title: "title", intro: "introduction", zone: "time zone", away_goals: "away-goals rule" };

const RULES: Record<string, string> = {
  group_order: "order of groups",
  jokers: "number of jokers",
  tie_breaks: "tie-breaks",
  more_to_come: "rule for when the pool ends",
  last_place: "prize for last place",
};

const matchCount = (matches: readonly unknown[]) => counted(matches.length, "match", "matches");
const questionCount = (questions: readonly unknown[]) => counted(questions.length, "bonus question");

/** Gives a function to call with each entry in turn. It remembers the matches, so as to say what each was before. */
export function narrator(now: readonly Fixture[], wordings: Iterable<[string, string]> = []): (entry: Entry) => Told {
  const known = new Map<string, Match>();
  const questions = new Map(wordings);
  const names = new Map<number, string | null>();
  const asked = (id: string) => questions.get(id) ?? `Question ${id}`;
  const label = (id: string) => {
    const match = known.get(id);
    return match ? recordedLabel(match, now) : `Match ${id}`;
  };

  function setMatch(match: Match): string {
    const before = known.get(match.id);
    const was = before && label(match.id);
    known.set(match.id, match);
    const { id, starts_at, result } = match;
    const changes = [
      starts_at !== (before?.starts_at ?? null) &&
        (starts_at === null ? "no start" : `starts ${formatTime(starts_at)}`),
      !same(result, before?.result) && resultChange(result, before?.result),
    ].filter(Boolean);
    const sides = was && was !== label(id) ? `${label(id)}, which was ${was}` : label(id);
    return changes.length ? `${sides}: ${changes.join("; ")}` : sides;
  }

  function setResult([id, result]: [string, MatchResult | null]): string {
    const match = known.get(id);
    if (match) known.set(id, { ...match, result: result ?? undefined });
    return `${label(id)}: ${resultChange(result, match?.result)}`;
  }

  function tell(entry: Entry): [string, string[]?] {
    switch (entry.type) {
      case "opened":
        for (const match of entry.matches) known.set(match.id, match);
        return [`The pool opened with ${matchCount(entry.matches)}.`];
      case "matches_set":
        return [`${entry.by} added or changed ${matchCount(entry.matches)}.`, entry.matches.map(setMatch)];
      case "matches_restored":
        return [`${entry.by} restored ${matchCount(entry.matches)}.`, entry.matches.map(setMatch)];
      case "matches_removed":
        return [`${entry.by} removed ${matchCount(entry.matches)}.`, entry.matches.map(label)];
      case "reopened":
        return [`${entry.by} reopened ${matchCount(entry.matches)}.`, entry.matches.map(label)];
      case "locked": {
        const count = matchCount(entry.matches);
        return [
          entry.by ? `${entry.by} closed picks for ${count}.` : `The deadline passed for ${count}.`,
          entry.matches.map(label),
        ];
      }
      case "results_set": {
        const lines = Object.entries(entry.results).map(setResult);
        return [`${entry.by} saved ${counted(lines.length, "result")}.`, lines];
      }
      case "edited": {
        const changed = Object.entries(SETTINGS).filter(([name]) => entry[name as keyof typeof SETTINGS] !== null);
        return [`${entry.by} changed the ${changed.map(([, words]) => words).join(" and the ")}.`];
      }
      case "questions_set":
        for (const { id, text } of entry.questions) questions.set(id, text);
        return [
          `${entry.by} added or changed ${questionCount(entry.questions)}.`,
          entry.questions.map(describeQuestion),
        ];
      case "questions_removed":
        return [`${entry.by} removed ${questionCount(entry.questions)}.`, entry.questions.map(asked)];
      case "questions_locked":
        return [`The deadline passed for ${questionCount(entry.questions)}.`, entry.questions.map(asked)];
      case "settled": {
        const lines = Object.entries(entry.answers).map(([id, right]) => `${asked(id)} ${describeRight(right)}`);
        return [`${entry.by} settled ${questionCount(lines)}.`, lines];
      }
      case "adjusted": {
        const [points, name] = [formatPoints(Math.abs(entry.points)), entry.name];
        const act = entry.points < 0 ? `took ${points} from ${name}` : `gave ${name} ${points}`;
        return [`${entry.by} ${act}.`, [`Reason: ${entry.reason}`]];
      }
      case "teams_set": {
        const lines = entry.teams.map(
          ({ member, team }) => `${nameOf({ member, name: names.get(member) ?? null })}: ${team ?? "no team"}`,
        );
        return [`${entry.by} set the team of ${counted(lines.length, "member")}.`, lines];
      }
      case "rules_changed":
        return [`${entry.by} changed the ${entry.changed.map((name) => RULES[name] ?? name).join(" and the ")}.`];
      default:
        for (const named of "members" in entry ? entry.members : [entry]) {
          if ("name" in named) names.set(named.member, named.name);
        }
        return [describeChange(entry)];
    }
  }

  return (entry) => {
    const [sentence, lines = []] = tell(entry);
    const worded = entry.impact?.what && "by" in entry && entry.by && `${entry.by} ${entry.impact.what}.`;
    const tellsMore =
      entry.type === "matches_set" ||
      entry.type === "questions_set" ||
      entry.type === "teams_set" ||
      (entry.type === "adjusted" && !entry.impact?.what.includes(entry.reason));
    const isSaidInFull = worded && !tellsMore && lines.length === 1;
    return { sentence: worded || sentence, lines: isSaidInFull ? [] : lines };
  };
}

function resultChange(result: MatchResult | null | undefined, before: MatchResult | undefined): string {
  return `${result ? formatResult(result) : "no result"}${before ? `, in place of ${formatResult(before)}` : ""}`;
}

function describeQuestion({ text, points, locks_at }: Question): string {
  return `${text} (${formatPoints(points)}${locks_at === null ? "" : `, deadline ${formatTime(locks_at)}`})`;
}

function describeRight(right: string[] | null): string {
  return right ? right.join(", ") || "No choice is right" : "Not settled after all";
}
