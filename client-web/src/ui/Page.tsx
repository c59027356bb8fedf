// The frame of a page, and of a section within it.

import type { ComponentChildren } from "preact";
import { useTitle } from "../hooks/title.ts";

interface PanelProps {
  title?: string;
  /** Buttons beside the heading. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

interface PageProps extends PanelProps {
  title: string;
  /** Where the tab's title should differ from the heading. */
  tabTitle?: string;
  lead?: ComponentChildren;
  width?: "narrow" | "medium" | "wide";
}

export function Page({ title, tabTitle, lead, actions, width = "wide", class: extra = "", children }: PageProps) {
  useTitle(tabTitle ?? title);
  return (
    <div class={`page page-${width} ${extra}`}>
      <div class="row spread">
        <div class="page-heading">
          <h1>{title}</h1>
          {lead && <div class="muted">{lead}</div>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, actions, class: extra = "", children }: PanelProps) {
  return (
    <section class={`panel stack ${extra}`}>
      {(title || actions) && (
        <div class="row spread">
          {title && <h2>{title}</h2>}
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
