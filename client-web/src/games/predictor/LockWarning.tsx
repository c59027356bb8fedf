// Warns the organiser of matches that have both sides and no time, which could be picked after they are played.

import { counted, LinkButton, Notice } from "../../ui/index.ts";
import { type PoolProps, pathTo } from "./pool.ts";

export function LockWarning({ pool }: PoolProps) {
  const untimed = pool.view.matches.filter((match) => !match.locked && match.starts_at === null);
  const [first, ...more] = untimed.filter(({ home, away }) => home && away);
  if (!first || !pool.you.organiser) return null;
  const others = more.length ? ` and ${counted(more.length, "other match", "other matches")} have` : " has";
  return (
    <Notice
      tone="warn"
      action={
        <LinkButton size="small" href={pathTo(pool, "organise/matches", { round: first.round })}>
          Set deadlines
        </LinkButton>
      }
    >
      {`${first.home} v ${first.away}${others} no deadline, and could be picked after being played.`}
    </Notice>
  );
}
