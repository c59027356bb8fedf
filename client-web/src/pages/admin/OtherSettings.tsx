// The settings that have no form of their own, listed and edited by scope and name.

import type { NamedSetting, Setting } from "@parlour/client/wire/http";
import { useState } from "preact/hooks";
import { client } from "../../session/client.ts";
import { ask, Button, Dialog, Empty, Form, Panel, Select, TextArea, TextField } from "../../ui/index.ts";
import { fromText, TYPES, toText } from "./setting-text.ts";
import { type SettingsProps, storeSetting } from "./store-setting.ts";

export function OtherSettings({ settings, onSaved }: SettingsProps) {
  const [edited, setEdited] = useState<NamedSetting | null>(null);
  const add = () => setEdited({ scope: "", name: "", type: "text", value: "" });
  return (
    <Panel
      title="Other settings"
      actions={
        <Button size="small" icon="plus" onClick={add}>
          Add a setting
        </Button>
      }
    >
      {settings.length === 0 && (
        <Empty title="There are none">Plug-ins keep theirs here, each in a scope of its own.</Empty>
      )}
      <ul class="entries">
        {settings.map((setting) => {
          const path = `${setting.scope}/${setting.name}`;
          return (
            <li key={path}>
              <div>
                <code>{path}</code> <span class="badge">{setting.type}</span>
                {/* This page may be on a projector. */}
                <p class="muted small">
                  {/secret|password|token/i.test(path) ? "••••••••" : toText(setting).slice(0, 120)}
                </p>
              </div>
              <Button size="small" aria-label={`Edit ${path}`} onClick={() => setEdited(setting)}>
                Edit
              </Button>
            </li>
          );
        })}
      </ul>
      {edited && <Editor setting={edited} onSaved={onSaved} onClose={() => setEdited(null)} />}
    </Panel>
  );
}

function Editor({ setting, onSaved, onClose }: { setting: NamedSetting; onSaved(): Promise<void>; onClose(): void }) {
  const [scope, setScope] = useState(setting.scope);
  const [name, setName] = useState(setting.name);
  const [type, setType] = useState(setting.type);
  const [text, setText] = useState(toText(setting));
  const existing = setting.name !== "";
  const expected = TYPES.find(({ value }) => value === type)?.hint;

  async function save(value: Setting | null) {
    if (!existing && !(await mayAdd(scope.trim(), name.trim()))) return;
    await storeSetting(scope.trim(), name.trim(), value);
    onClose();
    await onSaved();
  }

  return (
    <Dialog title={existing ? "Edit a setting" : "Add a setting"} onClose={onClose}>
      <Form
        submit="Save setting"
        onSubmit={() => save(fromText(type, text))}
        actions={
          existing && (
            <Button kind="danger" onClick={() => save(null)}>
              Remove setting
            </Button>
          )
        }
      >
        <TextField
          label="Scope"
          hint="Anyone can read the scope “site”."
          value={scope}
          onChange={setScope}
          readOnly={existing}
          autocapitalize="none"
          required
        />
        <TextField label="Name" value={name} onChange={setName} readOnly={existing} autocapitalize="none" required />
        <Select label="Type" options={TYPES} value={type} onChange={setType} />
        <TextArea label="Value" hint={expected && `Enter ${expected}.`} rows={3} value={text} onChange={setText} />
      </Form>
    </Dialog>
  );
}

/** Asks before replacing a setting, which someone else may have added since the list was loaded. */
async function mayAdd(scope: string, name: string): Promise<boolean> {
  const present = await client.http<NamedSetting[]>("api/settings");
  if (!present.some((setting) => setting.scope === scope && setting.name === name)) return true;
  const text = "There is already a setting of that name. Its present value will be lost.";
  return ask({ title: `Replace ${scope}/${name}?`, text, confirm: "Replace it", danger: true });
}
