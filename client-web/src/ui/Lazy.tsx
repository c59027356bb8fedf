// Shows a page whose script loads on demand.

import type { ComponentChildren, FunctionComponent } from "preact";
import { useLoad } from "../hooks/task.ts";
import { Page } from "./Page.tsx";
import { Failure, Loading } from "./States.tsx";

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

/** A component that loads when it is first shown, which keeps a room's first visit small. */
export function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return (props: Props) => <Lazy load={load}>{(Loaded) => <Loaded {...props} />}</Lazy>;
}
