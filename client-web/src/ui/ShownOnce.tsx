// A secret that the server gives only once, to copy before it is dismissed.

import type { Ref } from "preact";
import { Button, CopyButton } from "./index.ts";

interface Props {
  secret: string;
  label: string;
  copyLabel: string;
  field?: Ref<HTMLInputElement>;
  onDismiss(): void;
}

export function ShownOnce({ secret, label, copyLabel, field, onDismiss }: Props) {
  return (
    <>
      <input
        ref={field}
        data-shown-once
        readOnly
        aria-label={label}
        value={secret}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <CopyButton size="small" text={secret}>
          {copyLabel}
        </CopyButton>
        <Button size="small" onClick={onDismiss}>
          I have kept it
        </Button>
      </div>
    </>
  );
}
