// One result in full: extra time, a shoot-out, a retirement, a walkover or a void match.

import { Refused } from "@parlour/client";
import type { End, Fixture, MatchResult, Sport, Status } from "@parlour/client/games/predictor-latest";
import { useFollowing } from "../../../../review/following.ts";
import { Overtaken } from "../../../../review/Overtaken.tsx";
import { Choice, Dialog, FieldError, Form, TextField } from "../../../../ui/index.ts";
import type { PoolProps } from "../../pool.ts";
import { matchLabel, sideLabel } from "../../tournament/rounds.ts";
import { ENDS, highestScore, opposite } from "../../tournament/scores.ts";
import { saveResults } from "./saving.ts";

const STATUSES = [
  { value: "played", label: "Played out" },
  { value: "retired", label: "Retirement" },
  { value: "walkover", label: "Walkover" },
  { value: "void", label: "Void" },
] as const;

const PARTS = { score: "Score", regular: "After 90 minutes", shootout: "Shoot-out" };
type Part = keyof typeof PARTS;

function partsOf(sport: Sport, status: Status): Part[] {
  if (status === "void") return [];
  if (status !== "played" || sport === "tennis") return ["score"];
  return sport === "football" ? ["score", "regular", "shootout"] : ["score", "shootout"];
}

interface Props extends PoolProps {
  match: Fixture;
  /** What is saved, or what has been typed over it in the list. */
  start: MatchResult | null;
  onSaved(): void;
  onClose(): void;
}

function fieldsOf({ home, away, winner }: Fixture, result: MatchResult | null) {
  const textOf = (part: Part) => result?.[part]?.map(String) ?? ["", ""];
  return {
    /** Not edited here, but the numbers mean nothing without them. */
    sides: [home, away],
    status: result?.status ?? "played",
    winner: (winner ?? "") as End | "",
    score: textOf("score"),
    regular: textOf("regular"),
    shootout: textOf("shootout"),
  };
}

type Fields = ReturnType<typeof fieldsOf>;

/** Turns what was typed round, if the match's sides have been swapped since. */
function facing({ home, away }: Fixture, fields: Fields): Fields {
  const { sides, status, winner, score, regular, shootout } = fields;
  if (home === away || sides[0] !== away || sides[1] !== home) return fields;
  return {
    sides: [home, away],
    status,
    winner: winner && opposite(winner),
    score: score.toReversed(),
    regular: regular.toReversed(),
    shootout: shootout.toReversed(),
  };
}

export function ResultDialog({ pool, match, start, onSaved, onClose }: Props) {
  const { view } = pool;
  const form = useFollowing(`${pool.id}:result:${match.id}`, fieldsOf(match, start), view.revision, (old) =>
    facing(match, old),
  );
  const typed = form.value;
  const { status, winner } = typed;
  const set = (change: Partial<typeof typed>) => form.set({ ...typed, ...change });
  const awarded = status === "retired" || status === "walkover";
  const parts = partsOf(view.sport, status);
  const begun = (part: Part) => typed[part].some(Boolean);
  const needed = (part: Part) => part === "score" && status === "played";

  function close() {
    form.reset();
    onClose();
  }

  async function save() {
    if (awarded && !winner) throw new FieldError("winner", "Choose who goes through.");
    const scores = Object.fromEntries(parts.filter(begun).map((part) => [part, typed[part].map(Number)]));
    const result = { ...scores, status, winner: (awarded && winner) || undefined };
    if (!(await saveResults(pool, [{ match, result }], form.revision).catch(markField))) return;
    onSaved();
    close();
  }

  return (
    <Dialog title={matchLabel(match, view.matches)} onClose={close}>
      <Form submit="Save the result" onSubmit={save}>
        <Overtaken form={form} />
        <Choice<Status> label="How it ended" options={STATUSES} value={status} onChange={(status) => set({ status })} />
        {awarded && (
          <Choice<End | "">
            label="Who goes through"
            name="winner"
            options={ENDS.map((end) => ({ value: end, label: sideLabel(match, end, view.matches) }))}
            value={winner}
            onChange={(winner) => set({ winner })}
          />
        )}
        {parts.map((part) => (
          <fieldset key={part} class="field">
            <legend>{`${PARTS[part]}${needed(part) ? "" : " (optional)"}`}</legend>
            <div class="pair">
              {ENDS.map((end, index) => (
                <TextField
                  key={end}
                  label={sideLabel(match, end, view.matches)}
                  name={part}
                  type="number"
                  inputMode="numeric"
                  min={0}
                  max={highestScore(view)}
                  required={needed(part) || begun(part)}
                  value={typed[part][index] ?? ""}
                  onChange={(text) => set({ [part]: typed[part].with(index, text) })}
                />
              ))}
            </div>
          </fieldset>
        ))}
      </Form>
    </Dialog>
  );
}

/** The server judges a score, and answers `Match "ID": the reason.` The reason is put to the field that it is about. */
function markField(error: unknown): never {
  if (!(error instanceof Refused) || error.code !== "impossible_score") throw error;
  const reason = error.message.replace(/^Match ".*": /, "").replaceAll("`", "");
  const part: Part = reason.includes("shoot-out") ? "shootout" : reason.includes("90 minutes") ? "regular" : "score";
  throw new FieldError(part, reason.charAt(0).toUpperCase() + reason.slice(1));
}
