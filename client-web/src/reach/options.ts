// Whether the site can send mail and pushes, and a room's own settings for reminders and chat.

import type { Client } from "@parlour/client";
import type { RoomOptions, RoomReach, SiteReach } from "@parlour/client/wire/reach";
import type { Loaded } from "../hooks/index.ts";
import { useRecovering } from "../hooks/load.ts";
import { client } from "../session/client.ts";

/** What the room's HTTP routes need of a room. */
export interface RoomAccess {
  id: string;
  client: Client;
}

let site: Promise<SiteReach> | undefined;

/** Asked once, since only a restart with other flags changes it. */
export function siteReach(): Promise<SiteReach> {
  site ??= client.http<SiteReach>("api/reach").catch((error) => {
    site = undefined;
    throw error;
  });
  return site;
}

/** Whether the site sends mail; undefined until that is known. */
export function useMail(): boolean | undefined {
  return useRecovering(client, siteReach, []).value?.mail;
}

/** Read again when one of `inputs` changes, which should whenever the viewer's part in the room does. */
export function useReach(room: RoomAccess, ...inputs: unknown[]): Loaded<RoomReach> {
  const load = () => room.client.http<RoomReach>(`api/rooms/${room.id}/reach`);
  return useRecovering(room.client, load, [room.id, room.client, ...inputs]);
}

export function setOptions(room: RoomAccess, json: RoomOptions): Promise<RoomReach> {
  return room.client.http(`api/rooms/${room.id}/options`, { method: "PUT", json });
}
