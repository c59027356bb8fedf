// Edits the settings: the site's own and its mail's in forms, and any other by scope and name.

import type { NamedSetting } from "@parlour/client/wire/http";
import { useState } from "preact/hooks";
import { useLoad } from "../../hooks/index.ts";
import { useMail } from "../../reach/options.ts";
import { client } from "../../session/client.ts";
import { loadSite } from "../../session/site.ts";
import { Await, Form, Panel, TextArea, TextField, toast } from "../../ui/index.ts";
import { OtherSettings } from "./OtherSettings.tsx";
import { domainsIn, toText } from "./setting-text.ts";
import { type SettingsProps, storeSetting } from "./store-setting.ts";

const SITE_FIELDS = [
  { name: "name", label: "Site name", hint: "In the header and in each tab's title.", Field: TextField },
  { name: "welcome", label: "Welcome text", hint: "On the home page.", Field: TextArea },
  {
    name: "banner_image",
    label: "Banner picture",
    hint: "An https address. The banner is shown in Code Clicker.",
    Field: TextField,
  },
  { name: "banner_text", label: "Banner text", hint: "Also read out in place of the picture.", Field: TextField },
  { name: "banner_link", label: "Banner link", hint: "Where it leads, such as example.org/tea.", Field: TextField },
];

const inSiteForm = ({ scope, name }: NamedSetting) => scope === "site" && SITE_FIELDS.some((it) => it.name === name);

const isMailDomains = ({ scope, name }: NamedSetting) => scope === "mail" && name === "domains";

export function Settings() {
  const loaded = useLoad(() => client.http<NamedSetting[]>("api/settings"), []);
  const mail = useMail();
  const hasForm = (setting: NamedSetting) => inSiteForm(setting) || (mail && isMailDomains(setting));

  async function saved() {
    loaded.reload();
    await loadSite();
    toast("Saved.");
  }

  return (
    <Await loaded={loaded}>
      {(settings) => (
        <div class="columns">
          <SiteForm settings={settings.filter(inSiteForm)} onSaved={saved} />
          <div class="stack">
            {mail && <MailForm settings={settings.filter(isMailDomains)} onSaved={saved} />}
            <OtherSettings settings={settings.filter((setting) => !hasForm(setting))} onSaved={saved} />
          </div>
        </div>
      )}
    </Await>
  );
}

function SiteForm({ settings, onSaved }: SettingsProps) {
  const stored = Object.fromEntries(settings.map((setting) => [setting.name, toText(setting)]));
  const [edits, setEdits] = useState<Record<string, string>>({});

  async function save() {
    for (const [name, value] of Object.entries(edits)) {
      if (value !== (stored[name] ?? "")) await storeSetting("site", name, value ? { type: "text", value } : null);
    }
    await onSaved();
  }

  return (
    <Panel title="This site">
      <Form submit="Save" onSubmit={save}>
        {SITE_FIELDS.map(({ name, Field, ...words }) => (
          <Field
            key={name}
            {...words}
            value={edits[name] ?? stored[name] ?? ""}
            onChange={(value: string) => setEdits((all) => ({ ...all, [name]: value }))}
          />
        ))}
      </Form>
    </Panel>
  );
}

function MailForm({ settings: [stored], onSaved }: SettingsProps) {
  const [typed, setTyped] = useState<string>();
  const domains = typed ?? (stored ? toText(stored) : "");

  async function save() {
    const value = domainsIn(domains).join(", ");
    if (value || stored) await storeSetting("mail", "domains", value ? { type: "text", value } : null);
    setTyped(value);
    await onSaved();
  }

  return (
    <Panel title="E-mail">
      <Form submit="Save the domains" onSubmit={save}>
        <TextField
          label="Domains that any organiser may write to"
          hint="With commas between, and each subdomain too. Any other address needs a room that an administrator opened, or its owner's confirmation."
          placeholder="example.org, example.com"
          autocapitalize="none"
          value={domains}
          onChange={setTyped}
        />
      </Form>
    </Panel>
  );
}
