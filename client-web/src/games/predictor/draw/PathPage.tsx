// One team's or player's way through the tournament, match by match.

import type { View } from "@parlour/client/games/predictor";
import { useStore } from "../../../hooks/index.ts";
import { navigate, route } from "../../../shell/router.ts";
import { Empty, Select } from "../../../ui/index.ts";
import { LockedCard, useLockedPicks } from "../picks/LockedCard.tsx";
import { own, type PoolProps, pathTo } from "../pool.ts";
import { knockOutOf } from "../tournament/layout.ts";
import { namesIn, pathOf, roundLabel } from "../tournament/rounds.ts";

export function PathPage({ pool }: PoolProps) {
  const { view } = pool;
  const names = namesIn(view.matches);
  const name = useStore(route).query.get("of") ?? names[0] ?? "";
  const locked = useLockedPicks(pool, pool.you.member).value;
  if (!names.includes(name)) return <Empty title="Nobody of that name is in the draw" />;
  return (
    <section class="stack path">
      <div class="row spread">
        <div>
          <h2>{name}</h2>
          <p class="muted">{fateOf(name, view)}</p>
        </div>
        <Select
          label="Follow"
          hideLabel
          options={names.map((value) => ({ value, label: value }))}
          value={name}
          onChange={(of) => navigate(pathTo(pool, "path", { of }), { replace: true })}
        />
      </div>
      <ol class="matches" aria-label={`The matches of ${name}`}>
        {pathOf(name, view.matches).map((match) => (
          <LockedCard
            key={match.id}
            pool={pool}
            match={match}
            withRound
            whose={locked ? "Your" : undefined}
            pick={own(locked?.picks, match.id)}
          />
        ))}
      </ol>
    </section>
  );
}

function fateOf(name: string, { champion, matches }: View): string {
  if (champion === name) return "Champion";
  const last = knockOutOf(matches).ties.findLast(({ first }) => first.home === name || first.away === name);
  if (last?.winner && last.winner !== name) return `Out to ${last.winner} (${roundLabel(last.first.round)})`;
  if (last?.winner) return `Through (${roundLabel(last.first.round)})`;
  return pathOf(name, matches).some(({ result }) => !result) || last ? "Still to play" : "No more matches so far";
}
