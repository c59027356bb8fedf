// "Check my flips": reveals the seed, and recomputes every flip in the browser.

import type { FlipBet } from "@parlour/client/games/flipbet";
import { useMemo } from "preact/hooks";
import { AuditReport } from "../../fair/AuditReport.tsx";
import { useHistory } from "../../hooks/history.ts";
import type { LiveRoom } from "../../hooks/index.ts";
import { Await, Button } from "../../ui/index.ts";
import { auditFlips } from "./audit.ts";

export function Check({ room }: { room: LiveRoom<FlipBet> }) {
  const history = useHistory(room);
  const audit = useMemo(() => auditFlips(history.value?.entries.map(({ event }) => event) ?? []), [history.value]);
  return (
    <Await loaded={history}>
      {() => (
        <AuditReport
          audit={audit}
          noun={["flip", "flips"]}
          whileSealed={
            <Button kind="primary" onClick={() => room.act({ type: "reveal" })}>
              Reveal it, and start a new one
            </Button>
          }
          commitment={room.view.fair.commitment}
          command={`parlour verify ${room.url} --token TOKEN`}
        />
      )}
    </Await>
  );
}
