// What stands in for content that is loading, empty or failed.

import type { ComponentChildren } from "preact";
import type { Loaded } from "../hooks/load.ts";
import { messageOf } from "../hooks/task.ts";
import { Button } from "./Button.tsx";

/** Where it stands in for a whole `page`, its label is that page's heading. */
export function Loading({ label = "Loading…", page }: { label?: string; page?: boolean }) {
  const Label = page ? "h1" : "p";
  return (
    <div class="state state-loading" role="status">
      <span class="pips" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      <Label>{label}</Label>
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="state state-empty">
      <p class="state-title">{title}</p>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry?: () => void }) {
  const again = retry && (
    <Button size="small" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="bad" action={again}>
      {messageOf(error)}
    </Notice>
  );
}

interface NoticeProps {
  tone?: "good" | "warn" | "bad";
  /** A button, shown beside the words. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone, action, children }: NoticeProps) {
  return (
    <div
      class={`notice tone-${tone ?? "info"} ${action ? "row spread" : ""}`}
      role={tone === "bad" ? "alert" : undefined}
    >
      {action ? <span>{children}</span> : children}
      {action}
    </div>
  );
}

/** Shows what `useLoad` gave, or that it is loading or has failed. */
export function Await<T>({ loaded, children }: { loaded: Loaded<T>; children: (value: T) => ComponentChildren }) {
  if ("error" in loaded) return <Failure error={loaded.error} retry={loaded.reload} />;
  return "value" in loaded ? children(loaded.value as T) : <Loading />;
}
