// A form that submits once at a time, and shows why it failed without losing what was typed.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf, useTask } from "../hooks/task.ts";
import { Button } from "./Button.tsx";
import { Notice } from "./States.tsx";

interface Props {
  /** The label of the submit button. */
  submit: string;
  /** Throw, or reject, to show a message. */
  onSubmit(): unknown;
  danger?: boolean;
  disabled?: boolean;
  /** Further buttons, beside the submit button. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, danger, disabled, actions, children }: Props) {
  const [error, setError] = useState<string | null>(null);
  const { busy, run } = useTask((failure) => setError(messageOf(failure)));

  function submitted(event: Event) {
    event.preventDefault();
    setError(null);
    run(onSubmit);
  }

  return (
    <form class="stack" onSubmit={submitted}>
      {children}
      {error && <Notice tone="bad">{error}</Notice>}
      <div class="row">
        <Button type="submit" kind={danger ? "danger" : "primary"} busy={busy} disabled={disabled}>
          {submit}
        </Button>
        {actions}
      </div>
    </form>
  );
}
