// Like `Await`, for data without which a page has not even a heading.

import type { ComponentChildren } from "preact";
import type { Loaded } from "../hooks/load.ts";
import { Page } from "./Page.tsx";
import { Failure, Loading } from "./States.tsx";

interface Props<T> {
  loaded: Loaded<T>;
  /** The heading while it loads. */
  label?: string;
  /** The heading if it fails. */
  failed?: string;
  children(value: T): ComponentChildren;
}

export function AwaitPage<T>({ loaded, label, failed = "This page did not load", children }: Props<T>) {
  if ("value" in loaded) return children(loaded.value as T);
  if (!loaded.error) return <Loading page label={label} />;
  return (
    <Page title={failed} width="medium">
      <Failure error={loaded.error} retry={loaded.reload} />
    </Page>
  );
}
