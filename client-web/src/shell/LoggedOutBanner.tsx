// Notices that this browser has lost its account, now or since its last visit.

import { Store } from "@parlour/client";
import { useStore } from "../hooks/index.ts";
import { client, saved } from "../session/client.ts";
import { Extra } from "../ui/Lazy.tsx";

/** The account that this browser is, or last was. Null once its logout needs no banner. */
const lastAccount = new Store(saved()?.player.name);
client.player.subscribe((player) => player?.name && lastAccount.set(player.name));

/** Sends a `request` that ends the login on purpose, so that no banner follows. */
export async function leaveAccount(request: () => Promise<unknown>): Promise<void> {
  const name = lastAccount.value;
  lastAccount.set(null);
  await request().catch((error) => {
    lastAccount.set(name);
    throw error;
  });
}

export function LoggedOutBanner() {
  const [name, player] = [useStore(lastAccount), useStore(client.player)];
  if (!name || !player?.guest) return null;
  return (
    <Extra load={() => import("./LoggedOut.tsx")}>
      {({ LoggedOut }) => <LoggedOut name={name} onDismiss={() => lastAccount.set(null)} />}
    </Extra>
  );
}
