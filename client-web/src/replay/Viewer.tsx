// A recording's page: who played, the controls, and the game as it stood.

import { ArenaLink } from "../arena/ArenaLink.tsx";
import "./replay.css";
import { Contestants } from "../arena/Contestants.tsx";
import { Notice, Page } from "../ui/index.ts";
import { Controls } from "./Controls.tsx";
import { usePlayback } from "./playback.ts";
import type { Recording } from "./recording.ts";

export function Viewer({ room, recording }: { room: string; recording: Recording }) {
  const { game, players, moves, over } = recording;
  const playback = usePlayback(moves);
  const { shown, seek } = playback;
  const position = shown === 0 ? "The start" : `Move ${shown} of ${moves}`;
  return (
    <Page
      title={`${game.title} replay`}
      lead={<Contestants players={players} between=" v " />}
      actions={game.pairs && <ArenaLink kind={game.kind} />}
      class="replay-page"
    >
      {!over && (
        <Notice>
          This round had not ended when the page was opened. <a href={`r/${room}`}>Watch it live</a>.
        </Notice>
      )}
      <section class="replay-stage" aria-label="Replay">
        <div class="replay-bar">
          <Controls {...playback} />
          <input
            type="range"
            aria-label="Move"
            aria-valuetext={position}
            max={moves}
            value={shown}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          <p role="status">
            <b>{position}</b> <span>{recording.describe(shown)}</span>
          </p>
        </div>
        {recording.draw(shown)}
      </section>
    </Page>
  );
}
