// Shows a page, or a part of one, whose script loads on demand.

import type { ComponentChildren, FunctionComponent } from "preact";
import { useLoad } from "../hooks/load.ts";
import { loadOrReload, reload } from "../session/upgrade.ts";
import { Page } from "./Page.tsx";
import { Failure, Loading } from "./States.tsx";

interface Props<T> {
  load(): Promise<T>;
  /** It is the whole page, so whatever stands in for it needs a heading. */
  page?: boolean;
  children(loaded: T): ComponentChildren;
}

export function Lazy<T>({ load, page, children }: Props<T>) {
  const loaded = useLoad(() => loadOrReload(load), []);
  if ("value" in loaded) return children(loaded.value as T);
  if (!loaded.error) return <Loading page={page} />;
  // A script that failed to load stays failed until the page is reloaded.
  const failure = <Failure error="The connection is down, or the site has just been updated." retry={reload} />;
  return page ? (
    <Page title="This page did not load" width="medium">
      {failure}
    </Page>
  ) : (
    failure
  );
}

/** Something that the page can do without: nothing stands in for it while it loads, or if it fails to. */
export function Extra<T>({ load, children }: Omit<Props<T>, "page">) {
  const { value } = useLoad(() => loadOrReload(load), []);
  return value ? children(value) : null;
}

/** A component that loads when it is first shown, which keeps a room's first visit small. */
export function onDemand<Own extends object>(load: () => Promise<FunctionComponent<Own>>, { page = false } = {}) {
  return (props: Own) => (
    <Lazy load={load} page={page}>
      {(Loaded) => <Loaded {...props} />}
    </Lazy>
  );
}
