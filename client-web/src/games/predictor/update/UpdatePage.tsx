// Keeps a pool current from a newer file. The server reads the file and works out what it would change.

import type { Matches } from "@parlour/client/wire/import-latest";
import { useState } from "preact/hooks";
import { Panel } from "../../../ui/index.ts";
import { fileZoneOf } from "../organise/acts.ts";
import type { PoolProps } from "../pool.ts";
import { MatchImport } from "./MatchImport.tsx";
import { MergeForm } from "./MergeForm.tsx";

export function UpdatePage({ pool }: PoolProps) {
  const [zone, setZone] = useState(() => fileZoneOf(pool));
  const [file, setFile] = useState<Matches | null>(null);
  // Answers about names hold for the file read in another zone, or mended, so they outlive the form.
  const [names, setNames] = useState<Record<string, string>>({});
  const [applied, setApplied] = useState(0);

  function done() {
    setFile(null);
    setNames({});
    setApplied(applied + 1);
  }

  return (
    <>
      <Panel title="Drop in the latest file">
        <p class="muted">Results, a newly drawn round or new times. You will see what it changes before it does.</p>
        <MatchImport
          key={applied}
          label="Fixtures or results"
          placeholder={"Home, Away, Score\nOak Rovers, Ash Town, 2-1"}
          zone={zone}
          onZone={setZone}
          onRead={setFile}
        />
      </Panel>
      {file && (
        <MergeForm
          key={JSON.stringify(file.matches)}
          pool={pool}
          file={file}
          zone={file.zone === zone ? zone : undefined}
          names={names}
          onNames={setNames}
          onDone={done}
        />
      )}
    </>
  );
}
