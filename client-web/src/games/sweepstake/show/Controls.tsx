// The organiser's buttons on the big screen: one draw at a time, or one after another until all have a horse.

import { Refused } from "@parlour/client";
import { useEffect, useState } from "preact/hooks";
import { entropyOfNow } from "../../../fair/entropy.ts";
import { useTask } from "../../../hooks/index.ts";
import { navigate, route } from "../../../shell/router.ts";
import { Button } from "../../../ui/index.ts";
import { isSample, runSampleRace } from "../create/sample.ts";
import type { Props } from "../room.ts";

export function Controls({ room, revealing }: Props & { revealing: boolean }) {
  const { view, seq } = room;
  const [automatic, setAutomatic] = useState(route.value.query.has("play") && isSample(view));
  const [drawnAt, setDrawnAt] = useState(0);
  const [ending, setEnding] = useState<string | null>(null);
  const task = useTask();
  const ready = !revealing && !task.busy && seq >= drawnAt;
  const over = view.phase === "open" ? ending : "Picks have closed.";

  async function draw() {
    try {
      const { seq, result } = await room.act({ type: "draw_all", count: 1, entropy: entropyOfNow() });
      if (result && "drawn" in result && result.drawn > 0) return setDrawnAt(seq);
      setEnding(view.chosen > 0 ? "The draw is done." : "There is nobody to draw for. Add people first.");
      setAutomatic(false);
    } catch (error) {
      setAutomatic(false);
      if (!(error instanceof Refused && error.code === "none_left")) throw error;
      setEnding(error.message);
    }
  }

  async function race() {
    await runSampleRace(room);
    navigate(`r/${room.id}`);
  }

  useEffect(() => setEnding(null), [view.entrants, view.picks_per_member]);
  useEffect(() => {
    if (automatic && ready && !over) task.run(draw);
  }, [automatic, ready, drawnAt]);

  if (over) {
    return (
      <>
        <b role="status">{over}</b>
        {isSample(view) && !view.result && view.phase !== "void" && (
          <Button kind="primary" size="large" onClick={race}>
            Run the race
          </Button>
        )}
      </>
    );
  }
  return (
    <>
      {/* Busy and never disabled, so that it keeps the focus and the space bar can run the whole draw. */}
      <Button kind="primary" size="large" busy={!ready} onClick={() => ready && void task.run(draw)}>
        Draw the next
      </Button>
      <Button size="large" onClick={() => setAutomatic(!automatic)}>
        {automatic ? "Pause" : "Keep drawing"}
      </Button>
    </>
  );
}
