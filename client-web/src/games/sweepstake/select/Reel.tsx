// The randomizer's window: it cycles through runners, slows down, and lands on the one drawn.

import { smallPrint } from "../RunnerName.tsx";
import "./reel.css";
import type { Runner } from "@parlour/client/games/sweepstake-latest";
import { useEffect, useRef, useState } from "preact/hooks";
import { wantsStillness } from "../../../ui/motion.ts";
import { percent, useOdds } from "../odds.ts";
import { Picture, type Pictured } from "../Picture.tsx";
import { infoOf } from "../RunnerName.tsx";

const FULL_SPEED = 75;
const SLOWING = [80, 95, 115, 145, 185, 240, 320];
/** For those who ask for less motion. */
const GENTLE = 900;

interface Props {
  view: Pictured;
  /** What it cycles through. That is only for show: the server makes the draw. */
  among: Runner[];
  /** Once this is given it slows down, and then calls `onLanded`. */
  stopping?: boolean;
  onLanded?(): void;
}

export function Reel({ view, among, stopping, onLanded }: Props) {
  const [turn, setTurn] = useState(0);
  const slowed = useRef(0);
  useEffect(() => {
    const still = wantsStillness();
    const wait = stopping ? (still ? undefined : SLOWING[slowed.current++]) : still ? GENTLE : FULL_SPEED;
    if (wait === undefined) return onLanded?.();
    const timer = setTimeout(() => setTurn(turn + 1), wait);
    return () => clearTimeout(timer);
  }, [turn, stopping]);

  const runner = among[turn % among.length];
  return (
    <div class="reel reel-turning" aria-hidden="true">
      {runner && <Picture view={view} runner={runner} />}
      <p class="reel-name">{runner?.name}</p>
    </div>
  );
}

/** The reel at rest: on a runner, or on a question mark and `words`. */
export function RestingReel({ view, runner, words }: { view: Pictured; runner?: Runner; words?: string }) {
  const odds = useOdds();
  if (!runner) {
    return (
      <div class="reel">
        <span class="reel-unknown" aria-hidden="true">
          ?
        </span>
        <p class="reel-name">{words}</p>
      </div>
    );
  }
  const price = runner.chance === null ? "" : `${odds(runner)} · ${percent(runner.chance)} chance`;
  return (
    <div class="reel reel-landed">
      <Picture view={view} runner={runner} />
      <p class="reel-name">{runner.name}</p>
      <p class="reel-note">{smallPrint(runner, price, infoOf(runner))}</p>
    </div>
  );
}
