// Buttons, and links that look like them.

import type { ComponentChildren } from "preact";
import { useTask } from "../hooks/task.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  class?: string;
  "aria-label"?: string;
  children?: ComponentChildren;
}

interface ButtonProps extends Look {
  /** While a returned promise is pending the button is busy; if it fails, the reason is shown as a toast. */
  onClick?: () => unknown;
  type?: "button" | "submit";
  busy?: boolean;
  disabled?: boolean;
  title?: string;
  "aria-pressed"?: boolean;
  "aria-expanded"?: boolean;
}

export function Button({ kind, size, icon, class: extra, children, onClick, busy, ...rest }: ButtonProps) {
  const task = useTask();
  const waiting = busy || task.busy;
  return (
    <button
      type="button"
      class={classes(kind, size, extra)}
      aria-busy={waiting}
      // It ignores presses meanwhile, but a disabled button would lose the focus.
      aria-disabled={waiting || undefined}
      onClick={onClick && (() => task.run(onClick))}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type LinkProps = Look & { href: string; target?: string; download?: string };

export function LinkButton({ kind, size, icon, class: extra, children, ...rest }: LinkProps) {
  return (
    <a class={classes(kind, size, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

function classes(kind: Look["kind"], size: Look["size"], extra = ""): string {
  return `button button-${kind ?? "plain"} ${size ? `button-${size}` : ""} ${extra}`;
}
