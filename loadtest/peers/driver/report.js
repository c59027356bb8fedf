// Turns figures into Markdown tables.

export const percentile = (numbers, rank) =>
  Float64Array.from(numbers).sort()[Math.ceil((numbers.length * rank) / 100) - 1];

/** The median of each number over the runs. An error, note or warning from any run is kept. */
export function medians(runs) {
  const merged = Object.assign({}, ...runs);
  for (const [key, value] of Object.entries(merged)) {
    if (typeof value === "number")
      merged[key] = percentile(
        runs.flatMap((run) => run[key] ?? []),
        50,
      );
  }
  return merged;
}

const rounded = (number) => (number >= 100 ? Math.round(number).toLocaleString("en") : number.toPrecision(3));

function cell(figure, parlours) {
  if (typeof figure !== "number") return "-";
  return parlours ? `${rounded(figure)} (${(figure / parlours).toFixed(2)}x)` : rounded(figure);
}

/** Beside each peer's figure goes that figure divided by Parlour's. */
export function table(columns, rows) {
  const keys = Object.keys(columns);
  const lines = [["server", ...Object.values(columns)]];
  const notes = [];
  for (const [peer, row] of Object.entries(rows)) {
    lines.push([peer, ...keys.map((key) => cell(row[key], peer !== "parlour" && rows.parlour?.[key]))]);
    if (row.error) notes.push(`\n${peer} FAILED: ${row.error}`);
    for (const remark of [row.note, row.warning].filter(Boolean)) notes.push(`\n${peer} ${remark}`);
  }
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const padded = lines.map((line) => `| ${line.map((text, column) => text.padEnd(widths[column])).join(" | ")} |`);
  return [...padded, ...notes].join("\n");
}
