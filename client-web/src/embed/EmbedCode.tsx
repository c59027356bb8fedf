// What an organiser pastes into their own site to show a room there.

import { useState } from "preact/hooks";
import { publicLink } from "../session/site-root.ts";
import type { Option } from "../ui/Fields.tsx";
import { Choice, CopyButton, Panel, TextArea } from "../ui/index.ts";

interface Props {
  room: { id: string; view: { title: string } };
  screens: readonly [Option<string>, ...Option<string>[]];
}

export function EmbedCode({ room, screens }: Props) {
  const [screen, setScreen] = useState(screens[0].value);
  const title = room.view.title.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const source = publicLink(`embed/${room.id}?screen=${screen}`);
  const html = [
    `<iframe src="${source}" title="${title}" width="100%" height="600" style="border:0"></iframe>`,
    `<script src="${publicLink("embed.js")}" async></script>`,
  ].join("\n");
  return (
    <Panel title="On your own site">
      <Choice label="Screen" options={screens} value={screen} onChange={setScreen} />
      <TextArea label="HTML" rows={4} readOnly value={html} onChange={() => {}} />
      <div>
        <CopyButton text={html}>Copy the HTML</CopyButton>
      </div>
      <p class="muted small">
        With the WordPress plugin: <code>{`[parlour room="${room.id}" screen="${screen}"]`}</code>
      </p>
    </Panel>
  );
}
