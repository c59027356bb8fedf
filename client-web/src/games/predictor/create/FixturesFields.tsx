// Where a new pool's matches come from: a listed competition, a file or a URL. And when those with no time close.

import type { Matches } from "@parlour/client/wire/import-latest";
import { useState } from "preact/hooks";
import { same } from "../../../review/merge.ts";
import { Button, Checkbox, counted, Notice, Panel, Select } from "../../../ui/index.ts";
import { SourceFields } from "../feed/SourceFields.tsx";
import { NO_SOURCE, useCompetitions } from "../feed/source.ts";
import { LockTimeField } from "../organise/LockTimeField.tsx";
import { own } from "../pool.ts";
import { roundLabel } from "../tournament/rounds.ts";
import { MatchImport } from "../update/MatchImport.tsx";
import { type Fixtures, keptOf } from "./fixtures.ts";
import { Preview } from "./Preview.tsx";

/** The two choices that are listed beside the competitions' ids. */
const [FROM_FILE, FROM_URL] = [":file", ":url"];

interface Props {
  value: Fixtures;
  onChange(change: (last: Fixtures) => Fixtures): void;
  /** Called for a file whose matches differ from the last one's, with the competition's name if it has one. */
  onFile?(file: Matches, name?: string): void;
}

export function FixturesFields({ value, onChange, onFile }: Props) {
  const { fed, source, file, zone, locks } = value;
  const competitions = useCompetitions();
  const [keptFile] = useState(file);
  const { matches, started, untimed } = keptOf(value);
  const results = fed ? 0 : file.filter(({ result }) => result).length;
  const edit =
    <Field extends keyof Fixtures>(field: Field) =>
    (value: Fixtures[Field]) =>
      onChange((last) => ({ ...last, [field]: value }));

  function choose(from: string) {
    const competition = from === FROM_FILE || from === FROM_URL ? "" : from;
    onChange((last) => ({ ...last, fed: from !== FROM_FILE, source: { ...NO_SOURCE, competition }, file: [] }));
  }

  function read(reply: Matches | null) {
    edit("file")(reply?.matches ?? []);
    // A draft's list is read again after a reload. That must not undo what the organiser has chosen since.
    if (reply && !same(reply.matches, file))
      onFile?.(reply, competitions.find(({ id }) => id === source.competition)?.name);
  }

  const reading = { zone, onZone: edit("zone"), onRead: read };
  return (
    <>
      <Panel title="The matches" class="preview">
        <Select
          label="Competition"
          name="competition"
          hint={
            fed
              ? "Its results will arrive by themselves."
              : "Choose one from the list, or give a URL, and results arrive by themselves."
          }
          options={[
            { value: FROM_FILE, label: "My own: a file, or a pasted list" },
            { value: FROM_URL, label: "My own: a file on the web, by its URL" },
            ...competitions.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={fed ? source.competition || FROM_URL : FROM_FILE}
          onChange={choose}
        />
        {fed ? (
          <SourceFields key={source.competition} {...reading} value={source} onChange={edit("source")} />
        ) : (
          <MatchImport
            {...reading}
            label="Fixtures, or names in draw order"
            placeholder={"Oak Rovers\nAsh Town\nElm City\nYew United"}
            pasted={value.pasted}
            onPasted={edit("pasted")}
          />
        )}
        {!fed && file === keptFile && file.length > 0 && !value.pasted.text && (
          <Notice
            action={
              <Button size="small" onClick={() => read(null)}>
                Drop them
              </Button>
            }
          >
            The matches are kept from the file that you chose earlier. Choose it again to read it in another zone.
          </Notice>
        )}
        {results > 0 && (
          <Checkbox
            label={`Keep the file's ${counted(results, "result")}`}
            hint="A match that has a result cannot be picked."
            value={value.keepResults}
            onChange={edit("keepResults")}
          />
        )}
        {started > 0 && (
          <Checkbox
            label={`Keep ${counted(started, "start time")} in the past`}
            hint="Those matches will close at once, with no picks."
            value={value.keepPast}
            onChange={edit("keepPast")}
          />
        )}
        {matches.length > 0 && <Preview matches={matches} />}
      </Panel>
      {untimed.length > 0 && (
        <Panel title="Deadlines">
          <p class="muted">
            A match with no time could be picked after it is played. You can leave a later round empty for now.
          </p>
          <div class="columns round-fields">
            {untimed.map(({ name, matches }) => (
              <LockTimeField
                key={name}
                label={`Deadline: ${roundLabel(name)}`}
                matches={matches}
                zone={zone}
                keepsDigits
                value={own(locks, name)}
                onChange={(lock) => onChange((last) => ({ ...last, locks: { ...last.locks, [name]: lock } }))}
              />
            ))}
          </div>
        </Panel>
      )}
    </>
  );
}
