// The import box as the predictor uses it, with the zone in which a file's times are read.

import type { Matches } from "@parlour/client/wire/import-latest";
import { useState } from "preact/hooks";
import { ImportBox, type Pasted } from "../../../import/ImportBox.tsx";
import { ZoneField } from "../../../time/ZonedTimeField.tsx";
import { formatTime } from "../../../ui/index.ts";

export const ROLES = {
  home: "Home side",
  away: "Away side",
  sides: "Both sides",
  winner: "Winner",
  loser: "Loser",
  name: "Names in draw order",
  round: "Round",
  group: "Group",
  number: "Match number",
  date: "Date",
  time: "Time",
  score: "Score",
  home_score: "Home or winner's score",
  away_score: "Away or loser's score",
  regular: "Score after 90 minutes",
  shootout: "Shoot-out",
  home_shootout: "Home shoot-out",
  away_shootout: "Away shoot-out",
  status: "Status",
};

interface Props {
  label: string;
  placeholder: string;
  zone: string;
  onZone(zone: string): void;
  onRead(file: Matches | null): void;
  pasted?: Pasted;
  onPasted?(pasted: Pasted): void;
}

export function MatchImport({ onZone, onRead, ...box }: Props) {
  const [file, setFile] = useState<Matches | null>(null);

  function read(reply: Matches | null) {
    setFile(reply);
    onRead(reply);
  }

  return (
    <ImportBox<Matches> what="matches" roles={ROLES} onRead={read} {...box}>
      <ZoneField value={box.zone} onChange={onZone} hint={file ? fileZoneHint(file, box.zone) : undefined} />
    </ImportBox>
  );
}

/** Says whether the file's times depend on the zone, and gives one that the organiser can check it by. */
export function fileZoneHint({ matches, zone: used }: Matches, zone: string): string | undefined {
  const start = matches.find(({ starts_at }) => starts_at !== null)?.starts_at;
  if (start == null) return undefined;
  const reading =
    used === zone ? "The file's times are read in this zone." : "The file gives the zone of its times itself.";
  return `${reading} The first is ${formatTime(start)} where you are.`;
}
