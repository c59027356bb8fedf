// The tab's title.

import { useEffect } from "preact/hooks";
import { site } from "../session/site.ts";
import { useStore } from "./store.ts";

export function useTitle(title: string | null): void {
  const { name } = useStore(site);
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
}
