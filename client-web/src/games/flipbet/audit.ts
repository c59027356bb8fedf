// Replays a FlipBet history: each coin must be its draw, and each balance must follow from the one before.

import type { Entry, Flip } from "@parlour/client/games/flipbet";
import { Audit } from "../../fair/audit.ts";
import { dollars } from "./dollars.ts";

const RESCUE = 50;

export function auditFlips(history: Entry[]): Audit {
  const audit = new Audit();
  let purse = { balance: 0, streak: 0 };
  for (const entry of history) {
    if (entry.type === "opened") {
      audit.commit(entry.commitment);
      purse = { balance: entry.balance, streak: 0 };
    } else if (entry.type === "revealed") {
      audit.reveal(entry);
    } else {
      const label = `Bet ${entry.number}: ${dollars(entry.amount)} on ${entry.side}, and it fell ${entry.coin}`;
      const [proof] = entry.proofs;
      if (proof) audit.draw(label, proof, ["heads", "tails"], entry.coin);
      else audit.faults.push(`Bet ${entry.number} has no proof.`);
      const due = settled(purse, entry);
      if (due.balance !== entry.balance || due.streak !== entry.streak) {
        audit.faults.push(`The balance or the streak after bet ${entry.number} does not follow from it.`);
      }
      purse = entry;
    }
  }
  return audit;
}

function settled({ balance, streak }: { balance: number; streak: number }, { amount, side, coin }: Flip) {
  if (side !== coin) return { balance: balance - amount || RESCUE, streak: 0 };
  return { balance: Math.min(balance + amount * (streak + 1), Number.MAX_SAFE_INTEGER), streak: streak + 1 };
}
