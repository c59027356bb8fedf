// Saves each pick as it is made, and shows it at once. A refused pick goes back to what the server holds.

import { useState } from "preact/hooks";
import { messageOf } from "../../../hooks/index.ts";
import { toast } from "../../../ui/index.ts";
import { own, type Pool } from "../pool.ts";
import type { Score } from "../tournament/scores.ts";

interface Sent {
  id: string;
  score: Score | null;
  /** Once it is confirmed. The view that shows it may come later. */
  seq?: number;
}

export function usePicks(pool: Pool) {
  const [sent, setSent] = useState<Sent[]>([]);
  const [touched, setTouched] = useState(false);
  const ahead = (pick: Sent) => pick.seq === undefined || pick.seq > pool.seq;
  const saving = sent.some(({ seq }) => seq === undefined);

  function pickOf(id: string): Score | undefined {
    const latest = sent.findLast((pick) => pick.id === id);
    return latest && ahead(latest) ? (latest.score ?? undefined) : own(pool.you.picks, id);
  }

  async function save(id: string, score: Score | null) {
    const pick = { id, score };
    setSent((all) => [...all.filter(ahead), pick]);
    try {
      const { seq } = await pool.act({ type: "predict", picks: { [id]: score }, revision: pool.view.revision });
      setSent((all) => all.map((other) => (other === pick ? { ...pick, seq } : other)));
      setTouched(true);
    } catch (error) {
      setSent((all) => all.filter((other) => other !== pick));
      toast(messageOf(error), "bad");
    }
  }

  return { pickOf, save, status: saving ? "Saving…" : touched ? "All saved" : "" };
}
