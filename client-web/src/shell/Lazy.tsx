// Shows a page whose script loads on demand.

import type { ComponentChildren } from "preact";
import { useLoad } from "../hooks/index.ts";
import { Failure, Loading, Page } from "../ui/index.ts";

export function Lazy<T>({ load, children }: { load(): Promise<T>; children(loaded: T): ComponentChildren }) {
  const loaded = useLoad(load, []);
  if ("value" in loaded) return children(loaded.value as T);
  if (!loaded.error) return <Loading />;
  // A script that failed to load stays failed until the page is reloaded.
  return (
    <Page title="This page did not load" width="medium">
      <Failure error="The connection is down, or the site has just been updated." retry={() => location.reload()} />
    </Page>
  );
}
