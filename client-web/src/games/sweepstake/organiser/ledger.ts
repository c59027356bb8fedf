// Who still owes the organiser, and whom the organiser owes. The public refunds cannot say, since Paid is private.

import type { MemberRow, View } from "@parlour/client/games/sweepstake-latest";
import type { Balance } from "../../../pot/balance.ts";

type Books = Pick<View, "phase" | "stake" | "pot" | "picks_per_member"> & {
  runners: { picks: { member: number }[] }[];
  refunds: { member: number }[];
};

/**
 * A tick under Paid means one stake for each runner that the member drew, up to their quota. So a refunded stake pays
 * for a runner drawn in its place. For someone who never drew, and no longer can, the tick means one stake.
 */
export function balances(view: Books, members: MemberRow[], removed: MemberRow[]): Balance[] {
  // An empty pot means that the picks which still stand are refunded too.
  const inPot = countByMember(view.pot > 0 ? view.runners.flatMap((runner) => runner.picks) : []);
  const refunded = countByMember(view.refunds);
  const balance = (mayDraw: boolean) => (row: MemberRow) => {
    const staked = inPot.get(row.member) ?? 0;
    const drawn = Math.min(staked + (refunded.get(row.member) ?? 0), row.tickets ?? view.picks_per_member);
    const paid = row.paid ? Math.max(drawn, mayDraw ? 0 : 1) : 0;
    return { row, owes: Math.max(0, staked - paid) * view.stake, refund: Math.max(0, paid - staked) * view.stake };
  };
  return [...members.map(balance(view.phase === "open")), ...removed.map(balance(false))];
}

function countByMember(items: { member: number }[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { member } of items) counts.set(member, (counts.get(member) ?? 0) + 1);
  return counts;
}
