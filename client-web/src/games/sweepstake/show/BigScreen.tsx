// The draw on a projector: each pick is revealed on a stage, and takes its place on a wall of the whole field.

import { smallPrint } from "../RunnerName.tsx";
import "./show.css";
import type { Runner, View } from "@parlour/client/games/sweepstake-latest";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../../hooks/index.ts";
import { PlayingAs } from "../../../membership/PlayingAs.tsx";
import { Confetti } from "../../../ui/Confetti.tsx";
import { Button, LinkButton, ShareButton } from "../../../ui/index.ts";
import { useOdds } from "../odds.ts";
import { drawnAmong } from "../pots.ts";
import { RunnerName } from "../RunnerName.tsx";
import { type Props, running, stillIn } from "../room.ts";
import { Reel, RestingReel } from "../select/Reel.tsx";
import { capital, wordsOf } from "../words.ts";
import { Controls } from "./Controls.tsx";
import { useReveal } from "./reveal.ts";

export function BigScreen({ room }: Props) {
  const { view } = room;
  useTitle(view.title);
  const { current, beat, latest, waiting, revealed, land, skip } = useReveal(view.runners);
  const field = running(view).map((runner) => ({ ...runner, picks: runner.picks.filter(revealed) }));
  const turning = current && beat !== "landed";
  const onStage = current ?? latest;
  const count = field.reduce((sum, runner) => sum + runner.picks.length, 0);

  return (
    <div class="show felt" data-stage>
      <div class="row spread show-head">
        <h1>{view.title}</h1>
        <div class="row">
          <PlayingAs room={room} />
          <ShareButton url={room.url} title={view.title}>
            Watch on a phone
          </ShareButton>
          {document.fullscreenEnabled && <Button onClick={toggleFullScreen}>Full screen</Button>}
          <LinkButton href={`r/${room.id}`}>The table</LinkButton>
        </div>
      </div>
      <div class="show-stage">
        <p class="eyebrow">{onStage ? (turning ? "Drawing for" : "Drawn for") : "The draw"}</p>
        <p class="show-member">
          <bdi>{onStage?.pick.name ?? "Who is first?"}</bdi>
        </p>
        {turning ? (
          <Reel
            key={current.key}
            view={view}
            among={drawnAmong(field, view.copies, current.pick.member)}
            stopping={beat === "slowing"}
            onLanded={land}
          />
        ) : (
          <RestingReel
            view={view}
            runner={onStage?.runner}
            words={view.of === "horses" ? `${field.length} at the post` : wordsOf(view).count(field.length)}
          />
        )}
        <p class="sr-only" role="status">
          {latest && `${latest.pick.name} drew ${latest.runner.name}.`}
        </p>
        <p class="muted">
          {count} {view.copies === 1 && `of ${view.chosen + view.remaining} `}drawn
          {view.out_order.length > 0 && `, ${stillIn(view).length} still in`}
        </p>
        <div class="row show-controls">
          {room.you.organiser && <Controls room={room} revealing={!!current} />}
          {waiting > 1 && <Button onClick={skip}>Show all now</Button>}
        </div>
        {current && !turning && <Confetti />}
      </div>
      <Wall
        view={view}
        field={field.toSorted((one, other) => Number(one.out) - Number(other.out) || (one.pot ?? 0) - (other.pot ?? 0))}
        latest={latest?.runner.id}
      />
    </div>
  );
}

function Wall({ view, field, latest }: { view: View; field: Runner[]; latest?: number }) {
  const odds = useOdds();
  const wall = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const tile = wall.current?.querySelector<HTMLElement>(".tile-latest");
    if (tile) wall.current?.scrollTo({ top: tile.offsetTop - wall.current.clientHeight / 2 });
  }, [latest]);

  return (
    <ul
      ref={wall}
      class={`wall ${field.length > 16 ? "wall-crowded" : ""}`}
      aria-label={capital(wordsOf(view).field)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
    >
      {field.map((runner) => (
        <li
          key={runner.id}
          class={`${runner.picks.length && !runner.out ? "tile-held" : ""} ${runner.id === latest && !runner.out ? "tile-latest" : ""}`}
        >
          <RunnerName view={view} runner={runner}>
            {runner.picks.map((pick) => pick.name).join(", ") || smallPrint(runner, odds(runner)) || "Free"}
          </RunnerName>
        </li>
      ))}
    </ul>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}
