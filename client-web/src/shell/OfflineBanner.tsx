// Says that the connection is down, but only once it has been down for a while.

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../hooks/index.ts";
import { client } from "../session/client.ts";

const UNNOTICED_FOR = 3000;

export function OfflineBanner() {
  const status = useStore(client.status);
  const down = status !== "online";
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!down) return setShown(false);
    const timer = setTimeout(() => setShown(true), UNNOTICED_FOR);
    return () => clearTimeout(timer);
  }, [down]);

  return (
    <div class="offline no-print" aria-live="polite">
      {down && shown && (
        <p>
          {status === "closed"
            ? "The server has been updated. Reload the page to go on."
            : "Reconnecting… Whatever you do now is sent as soon as the connection is back."}
        </p>
      )}
    </div>
  );
}
