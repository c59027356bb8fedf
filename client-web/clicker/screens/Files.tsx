// Saves as files: export, import, starting again, and the damaged ones that were kept aside.

import { useRef } from "preact/hooks";
import { useStore } from "../../src/hooks/store.ts";
import { useTask } from "../../src/hooks/task.ts";
import { Button } from "../../src/ui/Button.tsx";
import { ask } from "../../src/ui/Dialog.tsx";
import { download } from "../../src/ui/download.ts";
import { toast } from "../../src/ui/Messages.tsx";
import { Notice } from "../../src/ui/States.tsx";
import { cloud, session } from "../play/running.ts";
import { formatAmount } from "../rules/format.ts";
import { type Game, newGame } from "../rules/game.ts";
import type { Damaged } from "../saves/device.ts";
import { fromFile, LONGEST_SAVE, toText } from "../saves/format.ts";
import { afterDoubleTap } from "./settled.ts";

export function downloadSave(text: string, label: string): void {
  download(`code-clicker-${label}.json`, new Blob([text], { type: "application/json" }));
}

export function ExportButton({ disabled }: { disabled?: boolean }) {
  const today = () => new Date().toISOString().slice(0, 10);
  return (
    <Button icon="download" disabled={disabled} onClick={() => downloadSave(toText(session.game.value), today())}>
      Export
    </Button>
  );
}

/** Asks, saying where it takes effect, and asks again if that or the game has changed by the time of the answer. */
async function replace(
  title: string,
  confirm: string,
  tell: (where: string) => string,
  other: () => Game,
): Promise<boolean> {
  for (let news = ""; ; news = "Your game or its link to the cloud has just changed. ") {
    const { replaced } = cloud;
    const text = news + tell(replaced.inCloud ? "here and in the cloud" : "on this device");
    if (!(await ask({ title, text, confirm, danger: true }))) return false;
    // A tab that slept through another's taking over learns of it by saving.
    await session.save();
    if (session.seat.value !== "here") throw new Error("The game is open in another tab, so nothing was replaced.");
    if (cloud.replaceGame(other(), replaced)) return true;
    await afterDoubleTap();
  }
}

export async function startAgain(): Promise<boolean> {
  await afterDoubleTap();
  const tell = (where: string) => `Every line, upgrade and rewrite goes, ${where}.`;
  return replace("Start again from nothing?", "Erase and start again", tell, () => newGame(Date.now()));
}

async function importSave(file: File): Promise<boolean> {
  const { game, fault } =
    file.size > LONGEST_SAVE ? { fault: "It is too large to be a save." } : fromFile(await file.text());
  if (!game) throw new Error(`That file could not be read. ${fault} Your game is unchanged.`);
  const tell = (where: string) => {
    const [theirs, ours] = [game, session.game.value].map(({ written }) => formatAmount(written));
    return `The file has ${theirs} lines written, and your present game has ${ours}. It is replaced ${where}.`;
  };
  if (!(await replace("Replace your game?", "Replace", tell, () => game))) return false;
  toast("The save is imported.");
  return true;
}

async function discard(damaged: Damaged): Promise<void> {
  await afterDoubleTap();
  if (await ask({ title: "Delete the damaged save?", confirm: "Delete it", danger: true }))
    await session.discard(damaged);
}

export function Files({ onReplaced }: { onReplaced(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const { run } = useTask();

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Lets the same file be picked again.
    input.value = "";
    if (file) run(async () => (await importSave(file)) && onReplaced());
  }

  return (
    <>
      <div class="row">
        <ExportButton />
        <Button onClick={() => picker.current?.click()}>Import</Button>
        <Button kind="danger" onClick={async () => (await startAgain()) && onReplaced()}>
          Start again
        </Button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={picked} />
      </div>
      {useStore(session.damaged).map((damaged) => (
        <Notice key={damaged.text} tone="warn">
          <div class="row">
            <p>A save that could not be read is kept aside. {damaged.fault}</p>
            <Button size="small" onClick={() => downloadSave(damaged.text, "damaged")}>
              Download it
            </Button>
            <Button size="small" onClick={() => discard(damaged)}>
              Delete
            </Button>
          </div>
        </Notice>
      ))}
    </>
  );
}
