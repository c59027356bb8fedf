// The one way by which the organiser's pages change money or picks: through the server's preview.

import type { Action } from "@parlour/client/games/sweepstake-latest";
import { moneyOf } from "../../../pot/money.ts";
import { actAfterPreview } from "../../../review/confirm.tsx";
import type { Props } from "../room.ts";
import { markField } from "../settings/refusal.ts";
import { capital, wordsOf } from "../words.ts";

type Question = Omit<Parameters<typeof actAfterPreview>[2], "amount">;

/** Gives null if the organiser cancels. The revision is that of the room as shown, unless a form began earlier. */
export function review(room: Props["room"], action: Action, question: Question) {
  const options = { amount: moneyOf(room.view), revision: room.view.revision, ...question };
  const warning = warningOf(room, action);
  if (warning) Object.assign(options, { always: true, text: [question.text, question.text && " ", warning] });
  return actAfterPreview(room, action, options).catch((error) => markField(error, wordsOf(room.view)));
}

/** A consequence of the act that moves no money now, and so is missing from the server's preview. */
function warningOf({ view, you }: Props["room"], action: Action): string | undefined {
  const { a, reserve } = wordsOf(view);
  if (action.type === "withdraw" && action.replacement)
    return `${capital(a)} that a ${reserve} replaces cannot be reinstated.`;
  if ((action.type === "set_out" || action.type === "award") && !view.under_way)
    return "From then on, nobody is drawn again.";
  if (action.type !== "edit" || !you.paid) return undefined;
  const { picks_per_member: picks, stake } = action;
  const cost = (picks ?? view.picks_per_member) * (stake ?? view.stake);
  if (cost === view.picks_per_member * view.stake) return undefined;
  return "Whoever is ticked as Paid will count as having paid the new amount. Untick them until they have.";
}
