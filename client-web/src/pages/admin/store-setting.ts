// Saves one setting on the server, for each of the forms of settings.

import type { NamedSetting, Setting } from "@parlour/client/wire/http";
import { client } from "../../session/client.ts";

export interface SettingsProps {
  settings: NamedSetting[];
  onSaved(): Promise<void>;
}

/** Null removes the setting. */
export function storeSetting(scope: string, name: string, json: Setting | null): Promise<void> {
  const path = `api/settings/${encodeURIComponent(scope)}/${encodeURIComponent(name)}`;
  return client.http(path, json ? { method: "PUT", json } : { method: "DELETE" });
}
