// What to aim for next: the choice of path, the next rewrite, or the end.

import { Button } from "../../src/ui/Button.tsx";
import { formatAmount } from "../rules/format.ts";
import type { Game } from "../rules/game.ts";
import { language, OVERFLOW } from "../rules/languages.ts";
import { canChoosePath, canRewrite } from "../rules/moves.ts";
import { PATH_THRESHOLD } from "../rules/upgrades.ts";
import type { Sheet } from "./App.tsx";

export function Goal({ game, open }: { game: Game; open(sheet: Sheet): void }) {
  const next = `Rewrite in ${language(game.rewrites + 1).name}`;
  if (canChoosePath(game) || canRewrite(game)) {
    const [sheet, label] = canChoosePath(game) ? (["path", "Choose your path"] as const) : (["rewrite", next] as const);
    return (
      <Button kind="primary" size="large" class="goal-ready" onClick={() => open(sheet)}>
        {label}
      </Button>
    );
  }

  const { goal: rewriteAt } = language(game.rewrites);
  const [label, goal] = game.path
    ? [rewriteAt.eq(OVERFLOW) ? "Something gives" : next, rewriteAt]
    : ["Choose a path", PATH_THRESHOLD];
  // Output grows by powers of ten, so the bar counts those, from a little short of the last goal.
  const from = game.rewrites ? language(game.rewrites - 1).goal.log10() - 2 : 0;
  const done = Math.max(0, (game.codebase.plus(1).log10() - from) / (goal.log10() - from));
  return (
    <label class="goal small">
      <span>
        <b>{label}</b> <span class="muted">at {formatAmount(goal)}</span>
      </span>
      <progress value={done.toFixed(3)} />
    </label>
  );
}
