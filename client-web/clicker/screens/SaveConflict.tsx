// Shows this device's game beside the cloud's, and lets the player choose.

import { Button } from "../../src/ui/Button.tsx";
import { Dialog } from "../../src/ui/Dialog.tsx";
import { Time } from "../../src/ui/Time.tsx";
import { type Conflict, keepTheCloud, keepThisDevice } from "../play/cloud.ts";
import type { Game } from "../rules/game.ts";
import { Figures } from "./Figures.tsx";
import { useSettled } from "./settled.ts";

function Summary({ game }: { game: Game }) {
  return <Figures game={game} only={["Lines written", "Lines a second", "Language", "Taps", "At the keyboard"]} />;
}

export function SaveConflict({ game, conflict, onLater }: { game: Game; conflict: Conflict; onLater(): void }) {
  const { view, cloud } = conflict;
  const settled = useSettled();
  return (
    <Dialog title="Which game do you want to keep?" onClose={onLater}>
      <p>This device and the cloud have gone separate ways. The one that you keep replaces the other.</p>
      <div class="rivals">
        <section aria-label="This device">
          <h3>This device</h3>
          <p class="muted small">Now</p>
          <Summary game={game} />
          <Button kind="primary" disabled={!settled} onClick={() => keepThisDevice(conflict)}>
            Keep this device’s
          </Button>
        </section>
        <section aria-label="The cloud">
          <h3>The cloud</h3>
          <p class="muted small">{view.saved_at !== null && <Time at={view.saved_at} />}</p>
          {cloud.game ? (
            <Summary game={cloud.game} />
          ) : (
            <p>It could not be read. {cloud.fault} If you replace it, a copy is kept aside on this device.</p>
          )}
          <Button kind="primary" disabled={!settled || !cloud.game} onClick={() => keepTheCloud(conflict)}>
            Keep the cloud’s
          </Button>
        </section>
      </div>
    </Dialog>
  );
}
