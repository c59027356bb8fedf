// Adds a match or changes one: its sides, round, group and time. This is also where a group's qualifiers are named.

import type { Fixture, Match, Side } from "@parlour/client/games/predictor";
import { useId, useState } from "preact/hooks";
import { ZonedTimeField } from "../../../time/ZonedTimeField.tsx";
import { localZone } from "../../../time/zoned.ts";
import { ask, Button, Checkbox, Dialog, Form, Select, TextField, toast } from "../../../ui/index.ts";
import type { PoolProps } from "../pool.ts";
import { freeId, matchLabel, namesIn, roundLabel, roundsOf, sourceOf } from "../tournament/rounds.ts";
import { confirmLocking } from "./locking.ts";

/** A new match has no id yet. */
export type MatchDraft = Omit<Match, "id" | "result"> & { id?: string };

export function replayOf({ id, round, home, away }: Fixture): MatchDraft {
  return { round, home: away, away: home, starts_at: null, replay_of: id };
}

export function MatchDialog({ pool, start, onClose }: PoolProps & { start: MatchDraft; onClose(): void }) {
  const { matches } = pool.view;
  const [draft, setDraft] = useState(start);
  const set = (change: Partial<MatchDraft>) => setDraft({ ...draft, ...change });
  const existing = matches.find(({ id }) => id === start.id);
  const others = matches.filter((match) => match !== existing);
  const lists = useId();

  async function save() {
    const { id = freeId(matches), round, home, away, starts_at, group, replay_of, final = false } = draft;
    if (!existing?.locked && !(await confirmLocking(pool, starts_at))) return;
    const unmarked = final && !replay_of ? others.filter((other) => other.final) : [];
    const change = { id, round, home, away, starts_at, group: group || null, replay_of, final };
    await pool.act({ type: "set_matches", matches: [change, ...unmarked.map(({ id }) => ({ id, final: false }))] });
    toast("Saved.");
    onClose();
  }

  async function remove(id: string) {
    const text = "Every pick for it goes too, with any points that it earned.";
    if (!(await ask({ title: "Remove this match?", text, confirm: "Remove", danger: true }))) return;
    await pool.act({ type: "remove_matches", matches: [id] });
    onClose();
  }

  const removal = existing && (
    <Button kind="danger" onClick={() => remove(existing.id)}>
      Remove
    </Button>
  );
  const sideField = { others, names: `${lists}-names` };
  return (
    <Dialog title={existing ? "Change the match" : start.replay_of ? "Add a replay" : "Add a match"} onClose={onClose}>
      <Form submit="Save the match" onSubmit={save} actions={removal}>
        <SideField {...sideField} label="Home" value={draft.home} onChange={(home) => set({ home })} />
        <SideField {...sideField} label="Away" value={draft.away} onChange={(away) => set({ away })} />
        <div class="pair">
          <TextField label="Round" list={`${lists}-rounds`} value={draft.round} onChange={(round) => set({ round })} />
          <TextField label="Group, if any" value={draft.group ?? ""} onChange={(group) => set({ group })} />
        </div>
        <ZonedTimeField
          label="Starts, and locks, at"
          hint={existing?.locked ? "It has locked already, and stays locked." : "In your own time zone."}
          zone={localZone()}
          value={draft.starts_at}
          onChange={(starts_at) => set({ starts_at })}
        />
        <Checkbox label="Its winner is the champion" value={!!draft.final} onChange={(final) => set({ final })} />
      </Form>
      <Suggestions id={`${lists}-names`} values={namesIn(matches)} />
      <Suggestions id={`${lists}-rounds`} values={roundsOf(matches).map(({ name }) => name)} />
    </Dialog>
  );
}

interface SideProps {
  label: string;
  value: Side | null;
  onChange(side: Side | null): void;
  others: Fixture[];
  /** The id of the list of names to suggest. */
  names: string;
}

function SideField({ label, value, onChange, others, names }: SideProps) {
  const link = typeof value === "object" ? value : null;
  const kind = !link ? "name" : "winner_of" in link ? "winner_of" : "loser_of";
  const choose = (kind: string, id = others[0]?.id ?? "") =>
    onChange(kind === "name" ? null : kind === "winner_of" ? { winner_of: id } : { loser_of: id });
  const kinds = [
    { value: "name", label: "By name" },
    { value: "winner_of", label: "Winner of" },
    { value: "loser_of", label: "Loser of" },
  ].slice(0, others.length ? 3 : 1);
  const sources = others.map((match) => ({
    value: match.id,
    label: `${match.id}. ${roundLabel(match.round)}: ${matchLabel(match, others)}`,
  }));
  return (
    <div class="pair pair-uneven">
      <Select
        label={label}
        options={kinds}
        value={kind}
        onChange={(kind) => choose(kind, link ? sourceOf(link) : undefined)}
      />
      {link ? (
        <Select label={`${label} match`} options={sources} value={sourceOf(link)} onChange={(id) => choose(kind, id)} />
      ) : (
        <TextField
          label={`${label} name`}
          placeholder="Not drawn yet"
          list={names}
          maxLength={100}
          value={typeof value === "string" ? value : ""}
          onChange={(name) => onChange(name.trim() ? name : null)}
        />
      )}
    </div>
  );
}

function Suggestions({ id, values }: { id: string; values: string[] }) {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}
