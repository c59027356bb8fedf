// Each group's table. It only informs: tie-breaks differ, so the organiser names who goes through.

import { Empty, Panel, Table } from "../../../ui/index.ts";
import { type PoolProps, pathTo } from "../pool.ts";
import { groupsOf } from "../tournament/groups.ts";

const HEADINGS = { P: "Played", W: "Won", D: "Drawn", L: "Lost", "+/−": "Difference", Pts: "Points" };

export function Groups({ pool }: PoolProps) {
  const groups = groupsOf(pool.view.matches);
  if (groups.length === 0) return <Empty title="This tournament has no groups" />;
  return (
    <>
      <div class="columns groups">
        {groups.map(({ name, rows }) => (
          <Panel key={name} title={name}>
            <Table label={name}>
              <thead>
                <tr>
                  <th>{pool.view.sport === "tennis" ? "Player" : "Team"}</th>
                  {Object.entries(HEADINGS).map(([short, long]) => (
                    <th key={short} class="number">
                      <abbr title={long}>{short}</abbr>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map(({ name, won, drawn, lost, scored, conceded, points }) => (
                  <tr key={name}>
                    <th scope="row">
                      <a href={pathTo(pool, "path", { of: name })}>{name}</a>
                    </th>
                    {[won + drawn + lost, won, drawn, lost, signed(scored - conceded)].map((figure, index) => (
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
          </Panel>
        ))}
      </div>
      <p class="muted small">
        Three points for a win and one for a draw; then by difference, and by the number scored. The tournament's own
        tie-breaks may differ.
      </p>
    </>
  );
}

function signed(number: number): string {
  return `${number > 0 ? "+" : number < 0 ? "−" : ""}${Math.abs(number)}`;
}
