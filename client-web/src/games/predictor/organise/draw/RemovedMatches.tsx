// The matches that were removed, each of which can be restored with its picks.

import type { Match } from "@parlour/client/games/predictor-latest";
import { useLoad } from "../../../../hooks/index.ts";
import { Button, Panel, toast } from "../../../../ui/index.ts";
import { askPool, type PoolProps } from "../../pool.ts";
import { recordedLabel } from "../../tournament/recorded.ts";
import { roundLabel } from "../../tournament/rounds.ts";
import { confirmAct } from "../acts.ts";

export function RemovedMatches({ pool }: PoolProps) {
  const { matches, revision } = pool.view;
  const removed = useLoad(() => askPool(pool, { type: "removed_matches" }), [revision]).value?.removed ?? [];
  if (removed.length === 0) return null;

  async function restore(match: Match) {
    const asked = { title: `Restore ${recordedLabel(match, matches)}?`, confirm: "Restore" };
    if (await confirmAct(pool, { type: "restore_matches", matches: [match.id] }, asked)) toast("It is back.");
  }

  return (
    <Panel title="Removed matches">
      <ul class="removed-list stack">
        {removed.map((match) => (
          <li key={match.id} class="row spread">
            <span>
              {recordedLabel(match, matches)} <small class="muted">{roundLabel(match.round)}</small>
            </span>
            <Button size="small" onClick={() => restore(match)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
