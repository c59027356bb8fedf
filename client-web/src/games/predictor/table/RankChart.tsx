// A line for each of a few members: their rank after each round. The same figures are in a table beneath.

import type { Standing } from "@parlour/client/games/predictor-latest";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Empty, Table } from "../../../ui/index.ts";
import { roundLabel } from "../tournament/rounds.ts";
import "../../../design/line-chart.css";
import "./rank-chart.css";

const [RANK_HEIGHT, MOST_HEIGHT] = [44, 260];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 16, 14, 34];
/** The room that a round's label needs, and about what each of its letters takes. */
const [LABEL_WIDTH, LETTER_WIDTH] = [72, 6.5];

interface Props {
  rounds: string[];
  members: Standing[];
  /** Drawn boldest. */
  focus: number | null;
}

export function RankChart({ rounds, members, focus }: Props) {
  if (rounds.length === 0) return <Empty title="No results yet">The chart begins with the first one.</Empty>;
  return (
    <>
      <Lines rounds={rounds} members={members} focus={focus} />
      <ul class="rank-chart-key">
        {members.map(({ member, name }, index) => (
          <li key={member} class={`series-${index}`}>
            {name}
          </li>
        ))}
      </ul>
      <details>
        <summary>As a table</summary>
        <Table label="Rank after each round">
          <thead>
            <tr>
              <th>Round</th>
              {members.map(({ member, name }) => (
                <th key={member} class="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round, index) => (
              <tr key={round}>
                <th scope="row">{roundLabel(round)}</th>
                {members.map(({ member, ranks }) => (
                  <td key={member} class="number">
                    {ranks[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    </>
  );
}

function Lines({ rounds, members, focus }: Props) {
  const chart = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (chart.current) observer.observe(chart.current);
    return () => observer.disconnect();
  }, []);

  const lowest = Math.max(2, ...members.flatMap(({ ranks }) => ranks));
  const height = Math.min(MOST_HEIGHT, TOP + BOTTOM + RANK_HEIGHT * (lowest - 1));
  const step = Math.max(1, width - LEFT - RIGHT) / rounds.length;
  const x = (round: number) => LEFT + step * (round + 0.5);
  const y = (rank: number) => TOP + ((rank - 1) / (lowest - 1)) * (height - TOP - BOTTOM);
  const ticks = new Set([0, 1, 2, 3, 4].map((quarter) => Math.round(1 + (quarter * (lowest - 1)) / 4)));
  const labelEvery = Math.ceil(LABEL_WIDTH / step);
  const letters = Math.floor(Math.min(labelEvery * step, step + 2 * RIGHT + 30) / LETTER_WIDTH);
  const shortened = (label: string) => (label.length > letters ? `${label.slice(0, letters - 1)}…` : label);

  return (
    <svg ref={chart} class="line-chart rank-chart" height={height} role="img" aria-label="Chart of rank by round">
      {[...ticks].map((rank) => (
        <g key={rank}>
          <line x1={LEFT} x2={width - RIGHT} y1={y(rank)} y2={y(rank)} />
          <text x={LEFT - 8} y={y(rank) + 4} text-anchor="end">
            {rank}
          </text>
        </g>
      ))}
      {rounds.map((round, index) =>
        (rounds.length - 1 - index) % labelEvery ? null : (
          <text key={round} x={x(index)} y={height - 6} text-anchor="middle">
            {shortened(roundLabel(round))}
          </text>
        ),
      )}
      {members.map(({ member, ranks }, index) => {
        // Members who share a rank would hide each other.
        const nudge = (index - (members.length - 1) / 2) * Math.min(5, step / 10);
        const points = ranks.map((rank, round) => [x(round) + nudge, y(rank)] as const);
        return (
          <g key={member} class={`series-${index} ${member === focus ? "series-focus" : ""}`}>
            <polyline points={points.join(" ")} />
            {points.map(([cx, cy]) => (
              <circle key={cx} cx={cx} cy={cy} r={member === focus ? 5.5 : 4} />
            ))}
          </g>
        );
      })}
    </svg>
  );
}
