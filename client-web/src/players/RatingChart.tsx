// A rating, round by round. The drawing is placed in percentages, so its text keeps its size at any width.

import "../design/line-chart.css";
import { counted } from "../ui/index.ts";
import { marksAround } from "./axis.ts";
import { points } from "./rounds.ts";

/** `ratings` has the rating before the first round, and then after each. */
export function RatingChart({ ratings }: { ratings: number[] }) {
  const [first = 0, last = 0] = [ratings[0], ratings.at(-1)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const marks = marksAround(low, high);
  const [bottom, top] = [Math.min(...marks), Math.max(...marks)];
  const rounds = ratings.length - 1;
  const x = (round: number) => (100 * round) / rounds;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const span = rounds === 1 ? "one round" : `the last ${counted(rounds, "round")}`;

  return (
    <figure class="rating-chart">
      <svg class="line-chart" role="img" aria-label={`A chart of the rating, from ${points(first)} to ${points(last)}`}>
        {marks.map((mark) => (
          <g key={mark}>
            <line x2="100%" y1={`${y(mark)}%`} y2={`${y(mark)}%`} />
            <text x="-8" y={`${y(mark)}%`}>
              {points(mark)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={ratings.map((rating, round) => `${x(round)},${y(rating)}`).join(" ")} />
        </svg>
        <circle cx="100%" cy={`${y(last)}%`} r="4" />
      </svg>
      <figcaption class="muted small">
        From {points(first)} to {points(last)} in {span}. Lowest {points(low)}, highest {points(high)}.
      </figcaption>
    </figure>
  );
}
