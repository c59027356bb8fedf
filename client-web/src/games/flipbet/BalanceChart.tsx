// The balance over the last fifty bets.

import type { View } from "@parlour/client/games/flipbet";
import { Empty, Panel } from "../../ui/index.ts";
import { dollars } from "./dollars.ts";

const [WIDTH, HEIGHT, MARGIN] = [400, 130, 8];

export function BalanceChart({ view: { recent, best_balance, best_streak } }: { view: View }) {
  const [first] = recent;
  if (!first) return <Empty title="No bets yet">A chart of your balance will grow here.</Empty>;

  // A rescued player had lost everything that they had.
  const balances = [first.rescued ? first.amount : first.balance - first.change, ...recent.map((flip) => flip.balance)];
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const points = balances.map((balance, index) => [
    MARGIN + (index / recent.length) * (WIDTH - 2 * MARGIN),
    MARGIN + ((high - balance) / (high - low || 1)) * (HEIGHT - 3 * MARGIN),
  ]);
  const range = `between ${dollars(low)} and ${dollars(high)}`;

  return (
    <Panel title="Your balance">
      <svg class="balance-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`Your balance, ${range}`}>
        <polygon points={`${MARGIN},${HEIGHT} ${points.join(" ")} ${WIDTH - MARGIN},${HEIGHT}`} />
        <polyline points={points.join(" ")} />
        {recent.map(({ number, won, balance }, index) => (
          <circle
            key={number}
            class={won ? "won" : "lost"}
            cx={points[index + 1]?.[0]}
            cy={points[index + 1]?.[1]}
            r="3.5"
          >
            <title>{`Bet ${number}: ${dollars(balance)}`}</title>
          </circle>
        ))}
      </svg>
      <p class="muted small">
        {recent.length > 1 ? `The last ${recent.length} bets` : "One bet"}, {range}. Best ever: {dollars(best_balance)},
        and {best_streak} in a row.
      </p>
    </Panel>
  );
}
