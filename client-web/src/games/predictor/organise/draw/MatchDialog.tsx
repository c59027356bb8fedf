// Adds a match or changes one: its sides, round, group and time. This is also where a group's qualifiers are named.

import type { Fixture, Side } from "@parlour/client/games/predictor-latest";
import { useId } from "preact/hooks";
import { messageOf } from "../../../../hooks/index.ts";
import { useFollowing } from "../../../../review/following.ts";
import { same } from "../../../../review/merge.ts";
import { Overtaken } from "../../../../review/Overtaken.tsx";
import { ZonedTimeField } from "../../../../time/ZonedTimeField.tsx";
import { Button, Checkbox, Dialog, FieldError, Form, Select, TextField, toast } from "../../../../ui/index.ts";
import { askPool, type PoolProps } from "../../pool.ts";
import { freeId, matchesLabel, matchLabel, namesIn, roundsOf } from "../../tournament/rounds.ts";
import { changedFields, confirmAct, warningOfLock, zoneHint, zoneOf } from "../acts.ts";
import { type Details, dependantsOf, detailsOf, swappedSides } from "./details.ts";
import { canReopen, reopen } from "./Reopen.tsx";
import { LABEL_CHARS, matchOptions, SideField } from "./SideField.tsx";

interface Props extends PoolProps {
  /** A match of the pool as it now stands, or what a new one begins with. */
  match: Fixture | Details;
  onClose(): void;
}

export function MatchDialog({ pool, match, onClose }: Props) {
  const { matches, sport, revision } = pool.view;
  const [existing, saved] = "id" in match ? [match, detailsOf(match)] : [undefined, match];
  const subject = existing ? `match:${existing.id}` : `new-match:${saved.replay_of ?? ""}`;
  const form = useFollowing(`${pool.id}:${subject}`, saved, revision);
  const draft = form.value;
  const set = (change: Partial<Details>) => form.set({ ...draft, ...change });
  const dependants = existing ? dependantsOf(existing, matches) : [];
  const sources = matches.filter((other) => other !== existing && !dependants.includes(other));
  const taken = new Set(matches.map((other) => other !== existing && other.second_leg_of));
  const firstLegs = sources.filter(
    ({ id, replay_of, second_leg_of }) => !replay_of && !second_leg_of && !taken.has(id),
  );
  const lists = useId();

  function close() {
    form.reset();
    onClose();
  }

  /** An id is never used again, since a removed match may be restored. */
  async function newId() {
    return freeId([...matches, ...(await askPool(pool, { type: "removed_matches" })).removed]);
  }

  async function save() {
    if (draft.home !== null && same(trimmed(draft.home), trimmed(draft.away))) {
      throw new FieldError("Away", "A side cannot play itself.");
    }
    const change = existing ? changedFields(draft, saved) : draft;
    const unmarked = change.final ? matches.filter(({ final }) => final).map(({ id }) => ({ id, final: false })) : [];
    const changes = [{ id: existing?.id ?? (await newId()), ...change }, ...unmarked];
    const warning = existing?.locked ? {} : warningOfLock(pool, draft.starts_at);
    const asked = { title: "Save the match?", confirm: "Save", revision: form.revision, ...warning };
    if (!(await confirmAct(pool, { type: "set_matches", matches: changes }, asked))) return;
    const postponed = change.starts_at !== undefined && (change.starts_at ?? Infinity) > pool.client.now();
    close();
    if (existing && canReopen(existing) && postponed) await reopen(pool, [existing], { moved: true }).catch(complain);
    else toast("Saved.");
  }

  async function remove(removed: Fixture) {
    const [dependant] = dependants;
    if (dependant) throw new Error(`${matchLabel(dependant, matches)} depends on this match. Change that one first.`);
    const text = `Its picks and points go with it. You can restore it, with them, under “${matchesLabel(matches)}”.`;
    const asked = { title: "Remove this match?", text, confirm: "Remove", danger: true, always: true };
    if (await confirmAct(pool, { type: "remove_matches", matches: [removed.id] }, asked)) close();
  }

  function chooseFirstLeg(id: string) {
    const first = draft.home === null && draft.away === null && matches.find((other) => other.id === id);
    set({ second_leg_of: id || null, ...(first && swappedSides(detailsOf(first))) });
  }

  const removal = existing && (
    <Button kind="danger" onClick={() => remove(existing)}>
      Remove
    </Button>
  );
  const sideField = { sources: matchOptions(sources, matches), names: `${lists}-names` };
  return (
    <Dialog title={existing ? "Change the match" : saved.replay_of ? "Add a replay" : "Add a match"} onClose={close}>
      <Form submit="Save the match" onSubmit={save} actions={removal}>
        {existing && <Overtaken form={form} />}
        <SideField
          {...sideField}
          label="Home"
          value={draft.home}
          onChange={(home) => set({ home })}
          standIn={draft.home_label}
          onStandIn={(home_label) => set({ home_label })}
        />
        <SideField
          {...sideField}
          label="Away"
          value={draft.away}
          onChange={(away) => set({ away })}
          standIn={draft.away_label}
          onStandIn={(away_label) => set({ away_label })}
        />
        <div class="pair">
          <TextField
            label="Round"
            list={`${lists}-rounds`}
            maxLength={LABEL_CHARS}
            value={draft.round}
            onChange={(round) => set({ round })}
          />
          <TextField
            label="Group, if any"
            maxLength={LABEL_CHARS}
            value={draft.group ?? ""}
            onChange={(group) => set({ group: group || null })}
          />
        </div>
        <ZonedTimeField
          label="Start and deadline"
          hint={`${zoneHint(pool)}${existing && canReopen(existing) ? " Move it into the future to reopen its picks." : ""}`}
          zone={zoneOf(pool)}
          value={draft.starts_at}
          onChange={(starts_at) => set({ starts_at })}
        />
        {saved.date && (
          <TextField
            label="Day of play"
            type="date"
            max="9999-12-31"
            value={draft.date ?? ""}
            onChange={(date) => set({ date: date || null })}
          />
        )}
        {sport !== "tennis" && !draft.replay_of && firstLegs.length > 0 && (
          <Select
            label="Second leg of"
            options={[{ value: "", label: "No other match" }, ...matchOptions(firstLegs, matches)]}
            value={draft.second_leg_of ?? ""}
            onChange={chooseFirstLeg}
          />
        )}
        <Checkbox label="Its winner is the champion" value={draft.final} onChange={(final) => set({ final })} />
      </Form>
      <Suggestions id={`${lists}-names`} values={namesIn(matches)} />
      <Suggestions id={`${lists}-rounds`} values={roundsOf(matches).map(({ name }) => name)} />
    </Dialog>
  );
}

function trimmed(side: Side | null): Side | null {
  return typeof side === "string" ? side.trim() : side;
}

/** For a refusal that comes after the dialog has closed. */
function complain(error: unknown): void {
  toast(messageOf(error), "bad");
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
