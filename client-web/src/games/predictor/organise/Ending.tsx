// Offers to end a pool that has played all its matches and is waiting for more.

import { Button, Notice } from "../../../ui/index.ts";
import type { PoolProps } from "../pool.ts";
import { confirmAct } from "./acts.ts";

export function Ending({ pool }: PoolProps) {
  const { matches, more_to_come } = pool.view;
  if (!more_to_come || matches.length === 0 || matches.some(({ result }) => !result)) return null;
  const text = "It ends once any bonus questions are settled too. You can undo this under Settings.";
  const question = { title: "End the pool?", text, confirm: "End it", always: true };
  return (
    <Notice
      action={
        <Button size="small" onClick={() => confirmAct(pool, { type: "edit", more_to_come: false }, question)}>
          End the pool
        </Button>
      }
    >
      Every match has its result, and the pool is waiting for more matches.
    </Notice>
  );
}
