// One result in full: extra time, a shoot-out, a retirement, a walkover or a void match.

import type { End, Fixture, MatchResult, Status, View } from "@parlour/client/games/predictor";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Form, TextField } from "../../../ui/index.ts";
import { matchLabel, sideLabel } from "../tournament/rounds.ts";
import { ENDS, type Score } from "../tournament/scores.ts";

const STATUSES = [
  { value: "played", label: "Played out" },
  { value: "retired", label: "Retirement" },
  { value: "walkover", label: "Walkover" },
  { value: "void", label: "Void" },
] as const;

const PARTS = { score: "Score", regular: "After 90 minutes", shootout: "Shoot-out" };
type Part = keyof typeof PARTS;

interface Props {
  view: View;
  match: Fixture;
  /** As typed so far. */
  score: Score | undefined;
  onSave(result: MatchResult | null): Promise<void>;
  onClose(): void;
}

export function ResultDialog({ view, match, score, onSave, onClose }: Props) {
  const [status, setStatus] = useState<Status>(match.result?.status ?? "played");
  const [winner, setWinner] = useState<End | "">(match.winner ?? "");
  const [typed, setTyped] = useState<Partial<Record<Part, (string | number)[]>>>({ ...match.result, score });
  const awarded = status === "retired" || status === "walkover";
  const football = view.sport === "football" && status === "played";
  const parts: Part[] = football ? ["score", "regular", "shootout"] : status === "void" ? [] : ["score"];
  const textOf = (part: Part) => (typed[part] ?? ["", ""]).map(String);
  const begun = (part: Part) => textOf(part).some(Boolean);
  const required = (part: Part) => begun(part) || (part === "score" && status === "played");

  async function save() {
    if (awarded && !winner) throw new Error("Choose who goes through.");
    const scores = Object.fromEntries(parts.filter(begun).map((part) => [part, textOf(part).map(Number)]));
    await onSave({ ...scores, status, winner: (awarded && winner) || undefined });
    onClose();
  }

  const takeBack = match.result && (
    <Button kind="danger" onClick={() => onSave(null).then(onClose)}>
      Take the result back
    </Button>
  );
  return (
    <Dialog title={matchLabel(match, view.matches)} onClose={onClose}>
      <Form submit="Save the result" onSubmit={save} actions={takeBack}>
        <Choice<Status> label="How it ended" options={STATUSES} value={status} onChange={setStatus} />
        {awarded && (
          <Choice<End | "">
            label="Who goes through"
            options={ENDS.map((end) => ({ value: end, label: sideLabel(match, end, view.matches) }))}
            value={winner}
            onChange={setWinner}
          />
        )}
        {parts.map((part) => (
          <fieldset key={part} class="field">
            <legend>{`${PARTS[part]}${part === "score" && status === "played" ? "" : " (optional)"}`}</legend>
            <div class="pair">
              {ENDS.map((end, index) => (
                <TextField
                  key={end}
                  label={sideLabel(match, end, view.matches)}
                  type="number"
                  inputMode="numeric"
                  min={0}
                  max={99}
                  required={required(part)}
                  value={textOf(part)[index] ?? ""}
                  onChange={(text) => setTyped({ ...typed, [part]: textOf(part).with(index, text) })}
                />
              ))}
            </div>
          </fieldset>
        ))}
      </Form>
    </Dialog>
  );
}
