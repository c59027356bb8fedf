// A pool's title and introduction, and the HTML that shows it on another site.

import { useState } from "preact/hooks";
import { EmbedCode } from "../../../embed/EmbedCode.tsx";
import { IntroField } from "../../../markdown/IntroField.tsx";
import { Form, Panel, TextField, toast } from "../../../ui/index.ts";
import type { PoolProps } from "../pool.ts";

const SCREENS = [
  { value: "table", label: "The table" },
  { value: "select", label: "Picks" },
  { value: "bracket", label: "The bracket" },
] as const;

export function Settings({ pool }: PoolProps) {
  const [title, setTitle] = useState(pool.view.title);
  const [intro, setIntro] = useState(pool.view.intro);

  async function save() {
    await pool.act({ type: "edit", title, intro });
    toast("Saved.");
  }

  return (
    <div class="columns">
      <Panel title="About this pool">
        <Form submit="Save" onSubmit={save}>
          <TextField label="Title" required maxLength={120} value={title} onChange={setTitle} />
          <IntroField value={intro} onChange={setIntro} />
        </Form>
      </Panel>
      <EmbedCode room={pool} screens={SCREENS} />
    </div>
  );
}
