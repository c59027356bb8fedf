// The table of one group's sides.

import type { GroupRow } from "@parlour/client/games/predictor-latest";
import { Flag } from "../../../flags/Flag.tsx";
import { Table } from "../../../ui/index.ts";
import { signed } from "../../../ui/signed.ts";
import { type PoolProps, pathTo } from "../pool.ts";
import "./groups.css";

const HEADINGS = { P: "Played", W: "Won", D: "Drawn", L: "Lost", "+/−": "Difference", Pts: "Points" };

export function GroupTable({ pool, label, sides }: PoolProps & { label: string; sides: GroupRow[] }) {
  const players = pool.view.sport === "tennis";
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th class="number">
            <abbr title="Rank">#</abbr>
          </th>
          <th>{players ? "Player" : "Team"}</th>
          {Object.entries(HEADINGS).map(([short, long]) => (
            <th key={short} class="number">
              <abbr title={long}>{short}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map(({ side, rank, played, won, drawn, lost, scored, conceded, points }) => (
          <tr key={side}>
            <td class="number muted">{rank}</td>
            <th scope="row">
              {!players && <Flag name={side} />}
              <a href={pathTo(pool, "path", { of: side })}>{side}</a>
            </th>
            {[played, won, drawn, lost, signed(scored - conceded)].map((figure, index) => (
              <td key={index} class="number">
                {figure}
              </td>
            ))}
            <td class="number">
              <b>{points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
