// A member's default: one score that predicts every match they do not pick.

import type { DefaultPick, Favour, View } from "@parlour/client/games/predictor-latest";
import { useState } from "preact/hooks";
import { Button, Choice, FieldError, Form, Notice, Panel, TextField } from "../../../ui/index.ts";
import type { PoolProps } from "../pool.ts";
import { ahead, formatScore, highestScore, type Score, setsToWin, standIn } from "../tournament/scores.ts";
import { DefaultActions, saveDefault } from "./DefaultActions.tsx";
import { describeImpossible } from "./entry.ts";
import { describeWinner, WinnerForm } from "./WinnerDefault.tsx";
import "./default.css";

const FAVOURS = [
  { value: "home", label: "As written" },
  { value: "a_z", label: "A–Z" },
  { value: "z_a", label: "Z–A" },
] as const;

const MEANINGS = {
  home: "The first number goes to the side listed first.",
  a_z: "The name that comes first in the alphabet wins.",
  z_a: "The name that comes last in the alphabet wins.",
};

export function DefaultPanel({ pool }: PoolProps) {
  const saved = pool.you.default;
  const [editing, setEditing] = useState(!saved && Object.keys(pool.you.picks).length === 0);
  const [wasOpen, setWasOpen] = useState(false);

  function close() {
    setEditing(false);
    setWasOpen(true);
  }

  const byWinner = pool.view.predict === "winner";
  if (editing) return byWinner ? <WinnerForm pool={pool} onDone={close} /> : <DefaultForm pool={pool} onDone={close} />;
  return (
    <Notice>
      <div class="default-summary" ref={wasOpen ? focusButton : undefined}>
        {saved ? (
          <span>Your default is {byWinner ? describeWinner(saved) : describe(saved)}.</span>
        ) : (
          <span>A match that you skip earns nothing.</span>
        )}
        <Button size="small" onClick={() => setEditing(true)}>
          {saved ? "Change default" : "Set a default"}
        </Button>
      </div>
    </Notice>
  );
}

function focusButton(summary: HTMLElement | null): void {
  summary?.querySelector("button")?.focus();
}

function describe({ score, winner }: DefaultPick): string {
  if (!ahead(score)) return `a ${formatScore(score)} draw`;
  if (winner === "home") return `${formatScore(score)}, as written`;
  return `${Math.max(...score)}–${Math.min(...score)}, ${winner === "a_z" ? "A–Z" : "Z–A"}`;
}

function likelyScore(view: View): Score {
  const sets = setsToWin(view);
  if (sets) return [sets, sets > 1 ? 1 : 0];
  return view.sport === "points" ? [24, 17] : [2, 1];
}

function DefaultForm({ pool, onDone }: PoolProps & { onDone(): void }) {
  const { view, you } = pool;
  const sets = setsToWin(view);
  // Until they are edited, the fields follow what another device may save.
  const [edited, setTyped] = useState<string[]>();
  const [chosen, setWinner] = useState<Favour>();
  const typed = edited ?? (you.default?.score ?? likelyScore(view)).map(String);
  const winner = chosen ?? you.default?.winner ?? "home";
  const score = typed.map(Number) as Score;
  const complete = typed.every(Boolean);
  const drawn = complete && !ahead(score);
  const example = view.matches.find(({ locked, first }) => !locked && first);
  const outcome = complete && example && standIn({ score, winner }, example);

  async function save() {
    if (sets && !drawn && !score.includes(sets)) {
      throw new FieldError("Score", describeImpossible(score, sets));
    }
    await saveDefault(pool, score, winner);
    onDone();
  }

  const actions = <DefaultActions pool={pool} onDone={onDone} />;
  return (
    <Panel title="Predict every match at once">
      <Form submit={drawn ? "Save a draw anyway" : "Save default"} onSubmit={save} actions={actions}>
        <p class="muted">One score stands in for each match that you do not pick.</p>
        <div class="default-fields">
          {["Score", "Against"].map((label, index) => (
            <TextField
              key={label}
              label={label}
              name={label}
              type="number"
              inputMode="numeric"
              required
              min={0}
              max={sets ?? highestScore(view)}
              value={typed[index] ?? ""}
              onChange={(text) => setTyped(typed.with(index, text))}
            />
          ))}
          <Choice<Favour> label="Who wins" options={FAVOURS} value={winner} onChange={setWinner} />
        </div>
        <div aria-live="polite">
          {drawn ? (
            <Notice tone="warn">
              {sets
                ? "Tennis has no draws, so this default can never earn a point."
                : "This default is a draw, so it earns nothing in any match that has a winner."}
            </Notice>
          ) : (
            <p class="muted small">
              {MEANINGS[winner]} {outcome && <b>{`${example.home} ${formatScore(outcome)} ${example.away}`}</b>}
            </p>
          )}
        </div>
      </Form>
    </Panel>
  );
}
