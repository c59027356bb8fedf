// A match that can no longer be picked: its result, how the pool divided, and what one member made of it.

import type { Fixture, LockedPick } from "@parlour/client/games/predictor-latest";
import { type Loaded, useLoad } from "../../../hooks/index.ts";
import { askPool, formatPoints, type Pool, pathTo, type Sheet } from "../pool.ts";
import { formatPick } from "../tournament/scores.ts";
import { MatchCard, SplitBar } from "./MatchCard.tsx";

/** Asked again whenever a match changes or an organiser acts, so that the page never works out points for itself. */
export function useLockedPicks(pool: Pool, member: number | null): Loaded<Sheet | null> {
  const ask = async () => (member === null ? null : askPool(pool, { type: "member_picks", member }));
  return useLoad(ask, [member, pool.view.revision, JSON.stringify(pool.view.matches)]);
}

interface Props {
  pool: Pool;
  match: Fixture;
  withRound?: boolean;
  flagless?: boolean;
  /** "Your" or "Their", which goes before "pick". Leave it out where no member's picks are shown. */
  whose?: string;
  pick?: LockedPick;
  joker?: boolean;
}

export function LockedCard({ whose, pick, joker, ...card }: Props) {
  const { pool, match } = card;
  return (
    <MatchCard {...card}>
      {match.split && <SplitBar match={match} split={match.split} />}
      {match.locked && (
        <div class="match-foot">
          {whose && (
            <span>
              {pick ? <Pick whose={whose} pick={pick} text={formatPick(pool.view, match, pick.score)} /> : "No pick"}{" "}
              {joker && <span class="badge tone-warn">Joker</span>}
            </span>
          )}
          <a href={pathTo(pool, "match", { id: match.id })}>All picks</a>
        </div>
      )}
    </MatchCard>
  );
}

function Pick({ whose, pick, text }: { whose: string; pick: LockedPick; text: string }) {
  return (
    <>
      {`${whose} ${pick.by_default ? "default" : "pick"} `}
      <b>{text}</b>{" "}
      {pick.points !== null && (
        <span class={pick.points ? "badge tone-good" : "badge"}>{formatPoints(pick.points)}</span>
      )}
    </>
  );
}
