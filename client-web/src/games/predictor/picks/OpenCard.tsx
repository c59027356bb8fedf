// A match that a member can still pick, and double with a joker.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { Button, counted, toast } from "../../../ui/index.ts";
import type { Pool, PoolProps } from "../pool.ts";
import { formatPick, type Score, standIn } from "../tournament/scores.ts";
import { MatchCard } from "./MatchCard.tsx";
import { ScoreEntry } from "./ScoreEntry.tsx";
import { WinnerEntry } from "./WinnerEntry.tsx";

interface Props extends PoolProps {
  match: Fixture;
  value: Score | undefined;
  onChange(score: Score | null): void;
}

export function OpenCard({ pool, match, value, onChange }: Props) {
  const { view, you } = pool;
  const fallback = standIn(you.default, match);
  const Entry = view.predict === "winner" ? WinnerEntry : ScoreEntry;
  const entry = <Entry view={view} match={match} value={value} standIn={fallback} onChange={onChange} />;
  const without = you.default
    ? `Your default${fallback ? `: ${formatPick(view, match, fallback)}` : ""}`
    : "No pick yet";
  return (
    <MatchCard pool={pool} match={match} entry={entry} class="match-open">
      <div class="match-tools">
        <span class="sr-only">{value ? `Your pick: ${formatPick(view, match, value)}` : without}</span>
        {value && (
          <Button kind="quiet" size="small" onClick={() => onChange(null)}>
            Clear
          </Button>
        )}
        <Joker pool={pool} match={match} />
      </div>
    </MatchCard>
  );
}

/** The round's matches that have the member's joker. A joker on a void match is given back. */
function jokersIn({ view, you }: Pool, round: string): Fixture[] {
  return view.matches.filter(
    (match) => match.round === round && match.result?.status !== "void" && you.jokers?.includes(match.id),
  );
}

export function jokersLeft(pool: Pool, round: string): number {
  return Math.max(0, pool.view.jokers - jokersIn(pool, round).length);
}

function Joker({ pool, match }: PoolProps & { match: Fixture }) {
  const played = jokersIn(pool, match.round);
  const on = played.includes(match);
  const movable = played.filter(({ locked }) => !locked);
  const left = jokersLeft(pool, match.round);
  if (!on && pool.view.jokers <= played.length - movable.length) return null;

  async function toggle() {
    const [only, ...others] = movable;
    if (!on && left === 0) {
      if (!only || others.length > 0) {
        return toast(`You have played ${counted(played.length, "joker")} in this round. Take one back first.`, "bad");
      }
      await pool.act({ type: "joker", match: only.id, on: false });
    }
    await pool.act({ type: "joker", match: match.id, on: !on });
  }

  return (
    <Button
      size="small"
      kind={on ? "plain" : "quiet"}
      aria-pressed={on}
      title="Doubles this match's points"
      onClick={toggle}
    >
      {on ? "Joker ×2" : "Joker"}
    </Button>
  );
}
