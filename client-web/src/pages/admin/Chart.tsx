// One figure, with its last two minutes drawn beneath it.

export interface Point {
  at: number;
  value: number;
}

export const SPAN = 120_000;
/** A chart that has just begun spreads over this much time. */
const SHORTEST_SPAN = 10_000;

const figure = (value: number) => value.toLocaleString(undefined, { maximumFractionDigits: value < 10 ? 1 : 0 });

export function Chart({ title, points }: { title: string; points: Point[] }) {
  const [first, last] = [points[0], points.at(-1)];
  const peak = Math.max(0, ...points.map(({ value }) => value));
  const end = last?.at ?? 0;
  const span = Math.max(SHORTEST_SPAN, end - (first?.at ?? 0));
  const x = (at: number) => 100 - ((end - at) / span) * 100;
  const line = points.map(({ at, value }) => `${x(at)},${38 - (value / (peak || 1)) * 34}`).join(" ");

  return (
    <figure class="panel chart" aria-label={title}>
      <h2>{title}</h2>
      <p class="chart-figure">{last ? figure(last.value) : "–"}</p>
      <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
        {first && <polygon points={`${x(first.at)},40 ${line} 100,40`} />}
        <polyline points={line} />
      </svg>
      <p class="row spread muted small">
        <span>Last {Math.round(span / 1000)} s</span>
        <span>Peak {figure(peak)}</span>
      </p>
    </figure>
  );
}
