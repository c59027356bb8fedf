// A round's matches for the organiser: when they lock, and a way into each to change it.

import type { Fixture } from "@parlour/client/games/predictor";
import { useState } from "preact/hooks";
import { localZone } from "../../../time/zoned.ts";
import { ask, Button, counted, Empty, Form, Panel, toast } from "../../../ui/index.ts";
import { MatchCard } from "../picks/MatchCard.tsx";
import { RoundChooser, useRound } from "../picks/RoundChooser.tsx";
import type { PoolProps } from "../pool.ts";
import { roundLabel } from "../tournament/rounds.ts";
import { asMatch } from "../update/sides.ts";
import { LockTimeField, lockTimeOf, type RoundLock } from "./LockTimeField.tsx";
import { confirmLocking } from "./locking.ts";
import { MatchDialog, type MatchDraft } from "./MatchDialog.tsx";

export function Matches({ pool }: PoolProps) {
  const { rounds, round } = useRound(pool.view.matches, ({ locked }) => !locked);
  const [editing, setEditing] = useState<MatchDraft | null>(null);
  const open = round?.matches.filter(({ locked }) => !locked) ?? [];
  const blank = { round: round?.name ?? "First round", home: null, away: null, starts_at: null };
  return (
    <>
      <div class="row spread">
        {round && <RoundChooser rounds={rounds} round={round} />}
        <Button icon="plus" onClick={() => setEditing(blank)}>
          Add a match
        </Button>
      </div>
      {round && open.length > 0 && <RoundLocks key={round.name} pool={pool} name={round.name} open={open} />}
      {round ? (
        <ul class="matches">
          {round.matches.map((match) => (
            <MatchCard key={match.id} pool={pool} match={match}>
              <div class="match-foot">
                {!match.locked && (
                  <Button kind="quiet" size="small" onClick={() => lockNow({ pool }, [match])}>
                    Lock now
                  </Button>
                )}
                <Button kind="quiet" size="small" onClick={() => setEditing(asMatch(match))}>
                  Change…
                </Button>
              </div>
            </MatchCard>
          ))}
        </ul>
      ) : (
        <Empty title="No matches yet" />
      )}
      {editing && <MatchDialog pool={pool} start={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

async function lockNow({ pool }: PoolProps, matches: Fixture[]) {
  const title = `Lock ${counted(matches.length, "match", "matches")} now?`;
  const text = "Everyone's picks are fixed and shown. A match never unlocks.";
  if (!(await ask({ title, text, confirm: "Lock", danger: true }))) return;
  await pool.act({ type: "lock", matches: matches.map(({ id }) => id) });
}

/** Times the matches that have no time; once all have one, it moves them all. */
function RoundLocks({ pool, name, open }: PoolProps & { name: string; open: Fixture[] }) {
  const untimed = open.filter(({ starts_at }) => starts_at === null);
  const matches = untimed.length ? untimed : open;
  const [lock, setLock] = useState<RoundLock>();
  const zone = localZone();

  async function save() {
    const changes = matches.map((match) => ({ id: match.id, starts_at: lockTimeOf(match, matches, lock, zone) }));
    if (!(await confirmLocking(pool, Math.min(...changes.map(({ starts_at }) => starts_at ?? Infinity))))) return;
    await pool.act({ type: "set_matches", matches: changes });
    toast("The lock time is set.");
  }

  const lockAll = <Button onClick={() => lockNow({ pool }, open)}>Lock the round now</Button>;
  return (
    <Panel title={`Lock time: ${roundLabel(name)}`}>
      <Form submit="Set the time" onSubmit={save} actions={lockAll}>
        <LockTimeField
          label={
            untimed.length ? `For ${counted(untimed.length, "match", "matches")} with no time` : "For every open match"
          }
          matches={matches}
          zone={zone}
          required
          value={lock}
          onChange={setLock}
        />
      </Form>
    </Panel>
  );
}
