// Says that the connection is down, or that a request must wait for a limit, but only once that has lasted a while. It
// also says when the tab needs a reload.

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../hooks/index.ts";
import { client } from "../session/client.ts";
import { isStale } from "../session/upgrade.ts";

const UNNOTICED_FOR = 3000;

export function OfflineBanner() {
  const status = useStore(client.status);
  const limit = useStore(client.limited);
  const stale = useStore(isStale);
  const stalled = status !== "online" || limit !== null;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!stalled) return setShown(false);
    const timer = setTimeout(() => setShown(true), UNNOTICED_FOR);
    return () => clearTimeout(timer);
  }, [stalled]);

  function why(): string {
    if (status === "closed") return "The server has been updated. Reload the page to go on.";
    if (status === "online" && limit) return `${limit.message} This page then tries again by itself.`;
    return "Reconnecting… Whatever you do now is sent as soon as the connection is back.";
  }

  return (
    <div class="offline no-print" aria-live="polite">
      {stalled && shown ? (
        <p>{why()}</p>
      ) : (
        stale && <p>The site has been updated. Reload when you can: parts of this page are missing.</p>
      )}
    </div>
  );
}
