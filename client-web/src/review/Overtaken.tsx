// Warns that another device has saved what a form is editing, and offers both ways on.

import { Button, Notice } from "../ui/index.ts";
import type { Following } from "./following.ts";

export function Overtaken({ form }: { form: Pick<Following<unknown>, "overtaken" | "reset" | "keep"> }) {
  if (!form.overtaken) return null;
  return (
    <Notice
      tone="warn"
      action={
        <div class="row">
          <Button size="small" onClick={form.reset}>
            Take what is saved
          </Button>
          <Button size="small" onClick={form.keep}>
            Keep my changes
          </Button>
        </div>
      }
    >
      <span role="status">This was changed elsewhere while you were editing it.</span>
    </Notice>
  );
}
