// Chooses which round a page shows. The choice is kept in the address, so going back returns to it.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { useState } from "preact/hooks";
import { useStore } from "../../../hooks/index.ts";
import { client } from "../../../session/client.ts";
import { navigate, route } from "../../../shell/router.ts";
import { Button, Select } from "../../../ui/index.ts";
import { type Round, roundLabel, roundsOf } from "../tournament/rounds.ts";
import { currentRound, inOrderOfPlay } from "../tournament/schedule.ts";
import "./round-chooser.css";

interface Choice {
  rounds: Round[];
  /** Missing while the pool has no matches. */
  round?: Round;
}

/** Begins at the round whose turn it is among the matches that are `due`, and stays there when they no longer are. */
export function useRound(matches: Fixture[], due: (match: Fixture) => boolean): Choice {
  const rounds = roundsOf(matches).map((round) => ({ ...round, matches: inOrderOfPlay(round.matches) }));
  const current = () => currentRound(rounds, due, client.now());
  const [first] = useState(() => current()?.name);
  const wanted = useStore(route).query.get("round") ?? first;
  return { rounds, round: rounds.find(({ name }) => name === wanted) ?? current() };
}

export function RoundChooser({ rounds, round }: Required<Choice>) {
  const place = rounds.indexOf(round);
  const [before, after] = [rounds[place - 1], rounds[place + 1]];

  function show(name = round.name) {
    const query = new URLSearchParams(location.search);
    query.set("round", name);
    navigate(`${location.pathname}?${query}${location.hash}`, { replace: true });
  }

  return (
    <div class="round-chooser">
      <Button icon="left" aria-label="Earlier round" disabled={!before} onClick={() => show(before?.name)} />
      <Select
        label="Round"
        hideLabel
        options={rounds.map(({ name }) => ({ value: name, label: roundLabel(name) }))}
        value={round.name}
        onChange={show}
      />
      <Button icon="right" aria-label="Later round" disabled={!after} onClick={() => show(after?.name)} />
    </div>
  );
}
