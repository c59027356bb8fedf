import { useEffect } from "preact/hooks";
import { areAllConfirmed } from "../session/client.ts";

/** Has the browser ask before the page is closed or reloaded, while an action or a message would be lost by that. */
export function useWarningOnLeaving(): void {
  useEffect(() => {
    const warn = (event: Event) => areAllConfirmed() || event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);
}
