// Takes a feed's URL, has the server read it or the chosen competition, and lets the organiser say how to read it better.

import type { Matches } from "@parlour/client/wire/import-latest";
import { useEffect, useState } from "preact/hooks";
import { type Reading, ReadingNotes, readingOf } from "../../../import/ReadingNotes.tsx";
import { client } from "../../../session/client.ts";
import { ZoneField } from "../../../time/ZonedTimeField.tsx";
import { Button, TextArea, TextField } from "../../../ui/index.ts";
import { fileZoneHint, ROLES } from "../update/MatchImport.tsx";
import { feedOf, isGiven, type Source } from "./source.ts";

interface Props {
  value: Source;
  onChange(source: Source): void;
  zone: string;
  onZone(zone: string): void;
  /** Null while there is no reading of the source as it now stands. */
  onRead(file: Matches | null): void;
}

export function SourceFields({ value, onChange, zone, onZone, onRead }: Props) {
  // A URL is fetched only when asked for, since a half-typed one may lead to another site.
  const [asked, setAsked] = useState(isGiven(value) ? 1 : 0);
  const [reading, setReading] = useState<Reading & { file?: Matches }>({});
  const [busy, setBusy] = useState(false);
  const wanted = isGiven(value) && (asked > 0 || !!value.competition);

  useEffect(() => {
    setBusy(wanted);
    if (!wanted) return setReading({});
    const abort = new AbortController();
    const finish = (file: Matches | null, reading: Reading) => {
      if (abort.signal.aborted) return;
      setBusy(false);
      setReading({ ...reading, file: file ?? undefined });
      onRead(file);
    };
    const read = async () =>
      client.http<Matches>("api/import/feed", { json: feedOf(value, zone), signal: abort.signal });
    read().then(
      (file) => finish(file, file),
      (error) => finish(null, readingOf(error)),
    );
    return () => abort.abort();
  }, [wanted, asked, value.competition, JSON.stringify(value.hints), zone]);

  function edit(change: Partial<Source>) {
    setAsked(0);
    onRead(null);
    onChange({ ...value, ...change });
  }

  function readOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    setAsked(asked + 1);
  }

  const source = (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps Enter in the field from sending the whole form
    <div class={value.competition && !busy && !reading.failure ? "sr-only" : "stack"} onKeyDown={readOnEnter}>
      {!value.competition && (
        <>
          <TextField
            label="The file's URL"
            name="url"
            type="url"
            autocomplete="off"
            hint="A published spreadsheet, a calendar or a data service. Members never see it."
            value={value.url}
            onChange={(url) => edit({ url, hints: {} })}
          />
          <details>
            <summary>If it needs a key</summary>
            <TextArea
              label="Headers, one a line"
              rows={2}
              placeholder="X-Auth-Token: 1234"
              value={value.headers}
              onChange={(headers) => edit({ headers })}
            />
          </details>
        </>
      )}
      <div class="row">
        {(!value.competition || reading.failure) && (
          <Button size="small" disabled={!isGiven(value)} onClick={() => setAsked(asked + 1)}>
            {value.competition ? "Try again" : "Read it"}
          </Button>
        )}
        <span class="muted small" role="status">
          {busy && "Reading…"}
        </span>
      </div>
    </div>
  );
  // A listed competition has no columns to choose, and its times carry their zone.
  const shown = value.competition ? { ...reading, layout: null } : reading;
  return (
    <ReadingNotes
      reading={shown}
      roles={ROLES}
      hints={value.hints}
      onHints={(hints) => onChange({ ...value, hints })}
      source={source}
    >
      {!value.competition && (
        <ZoneField value={zone} onChange={onZone} hint={reading.file && fileZoneHint(reading.file, zone)} />
      )}
    </ReadingNotes>
  );
}
