// The matches that a new pool would have, folded under their count.

import type { Match } from "@parlour/client/games/predictor-latest";
import { counted, Table } from "../../../ui/index.ts";
import { namesIn, roundLabel, roundsOf } from "../tournament/rounds.ts";
import { whenOf } from "../tournament/schedule.ts";
import { formatResult } from "../tournament/scores.ts";
import { named } from "./named.ts";

export function Preview({ matches }: { matches: Match[] }) {
  const all = named(matches);
  const sides = counted(namesIn(all).length, "side");
  return (
    <details>
      <summary>{`${counted(matches.length, "match", "matches")} in ${counted(roundsOf(matches).length, "round")}, between ${sides}`}</summary>
      <Table label="The matches as read">
        <thead>
          <tr>
            <th>Match</th>
            <th>When, or the result</th>
          </tr>
        </thead>
        <tbody>
          {all.map(({ match, home, away }) => (
            <tr key={match.id}>
              <th scope="row">
                {`${home ?? match.home_label ?? "To be decided"} v ${away ?? match.away_label ?? "To be decided"}`}
                <small class="muted">{roundLabel(match.round)}</small>
              </th>
              <td>{match.result ? formatResult(match.result) : whenOf(match)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </details>
  );
}
