// Everyone's picks for one locked match.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { useState } from "preact/hooks";
import { useLoad, useStore } from "../../../hooks/index.ts";
import { route } from "../../../shell/router.ts";
import { Await, Empty, Panel, Table } from "../../../ui/index.ts";
import { NextMembers } from "../NextMembers.tsx";
import { MatchCard, SplitBar } from "../picks/MatchCard.tsx";
import { askPool, type PoolProps, pathTo } from "../pool.ts";
import { formatPick } from "../tournament/scores.ts";

export function MatchPage({ pool }: PoolProps) {
  const id = useStore(route).query.get("id");
  const match = pool.view.matches.find((match) => match.id === id);
  if (!match) return <Empty title="There is no such match">The organiser may have removed it.</Empty>;
  return (
    <div class="columns">
      <ul class="matches">
        <MatchCard pool={pool} match={match} withRound>
          {match.split && <SplitBar match={match} split={match.split} />}
        </MatchCard>
      </ul>
      <Panel title="Everyone's picks">
        {match.locked ? <PickList key={id} pool={pool} match={match} /> : <Empty title="Secret until the deadline" />}
      </Panel>
    </div>
  );
}

function PickList({ pool, match }: PoolProps & { match: Fixture }) {
  const [after, setAfter] = useState<number>();
  const ask = () => askPool(pool, { type: "match_picks", match: match.id, after });
  return (
    <Await loaded={useLoad(ask, [after, pool.view.revision, JSON.stringify(match)])}>
      {({ picks, jokers, next }) =>
        picks.length === 0 ? (
          <Empty title="Nobody picked this match" />
        ) : (
          <>
            <Table label="Picks">
              <thead>
                <tr>
                  <th>Name</th>
                  <th class="number">Pick</th>
                  <th class="number">Points</th>
                </tr>
              </thead>
              <tbody>
                {picks
                  .toSorted((one, other) => (other.points ?? 0) - (one.points ?? 0))
                  .map(({ member, name, score, by_default, points }) => (
                    <tr key={member} class={member === pool.you.member ? "mine" : undefined}>
                      <th scope="row">
                        <a href={pathTo(pool, "member", { id: String(member), round: match.round })}>{name}</a>
                      </th>
                      <td class="number">
                        {jokers.includes(member) && <span class="badge tone-warn">Joker</span>}{" "}
                        {by_default && <small class="muted">default</small>} {formatPick(pool.view, match, score)}
                      </td>
                      <td class="number">{points ?? "–"}</td>
                    </tr>
                  ))}
              </tbody>
            </Table>
            <NextMembers after={after} next={next} onTurn={setAfter} />
          </>
        )
      }
    </Await>
  );
}
