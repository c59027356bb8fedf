// The draw on paper: a sheet for the wall, or a slip for each holder.

import { smallPrint } from "../RunnerName.tsx";
import "./record.css";
import type { View } from "@parlour/client/games/sweepstake-latest";
import { useState } from "preact/hooks";
import { Button, Choice, Empty, Time } from "../../../ui/index.ts";
import { useOdds } from "../odds.ts";
import { RunnerName } from "../RunnerName.tsx";
import { type Props, running } from "../room.ts";
import { Outcome } from "../table/Outcome.tsx";
import { SidePrizes } from "../table/SidePrizes.tsx";
import { termsOf } from "../table/Standing.tsx";
import { wordsOf } from "../words.ts";

const PAPERS = [
  { value: "sheet", label: "A sheet for the wall" },
  { value: "slips", label: "Slips to cut out" },
] as const;

export function Print({ room: { view, url } }: Props) {
  const [paper, setPaper] = useState<"sheet" | "slips">("sheet");
  return (
    <>
      <div class="row spread no-print">
        <Choice<typeof paper> label="What to print" hideLabel options={PAPERS} value={paper} onChange={setPaper} />
        <Button kind="primary" onClick={() => print()}>
          Print
        </Button>
      </div>
      {paper === "sheet" ? <Sheet view={view} url={url} /> : <Slips view={view} />}
    </>
  );
}

function Sheet({ view, url }: { view: View; url: string }) {
  const odds = useOdds();
  return (
    <>
      <p>
        <Time at={view.starts_at} />
        {view.stake > 0 && ` · ${termsOf(view)}`}
      </p>
      <ul class="sheet" aria-label="Sheet">
        {running(view).map((runner) => (
          <li key={runner.id}>
            <RunnerName view={view} runner={runner}>
              {smallPrint(runner, odds(runner))}
            </RunnerName>
            <bdi>{runner.picks.map((pick) => pick.name).join(", ")}</bdi>
          </li>
        ))}
      </ul>
      <p class="muted small wraps">Follow it live, and check the draw, at {url}</p>
      <Outcome view={view} />
      {view.side_prizes.length > 0 && !view.result && view.phase !== "void" && <SidePrizes view={view} />}
    </>
  );
}

function Slips({ view }: { view: View }) {
  const odds = useOdds();
  if (view.chosen === 0) return <Empty title="No slips yet">There is one for each {wordsOf(view).one} drawn.</Empty>;
  return (
    <ul class="slips" aria-label="Slips">
      {view.runners.flatMap((runner) =>
        runner.picks.map((pick, copy) => (
          <li key={`${runner.id} ${copy}`}>
            <span class="eyebrow">{view.title}</span>
            <RunnerName view={view} runner={runner}>
              {smallPrint(runner, odds(runner))}
            </RunnerName>
            <bdi>{pick.name}</bdi>
          </li>
        )),
      )}
    </ul>
  );
}
