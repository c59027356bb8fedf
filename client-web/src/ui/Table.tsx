// A table that scrolls sideways within itself, so that the page never does.

import type { ComponentChildren } from "preact";

/** Takes `thead` and `tbody`. Give a cell of figures the class `number`, and the viewer's own row `mine`. */
export function Table({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="table" aria-label={label} tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </section>
  );
}
