// This browser's connection. All its tabs are one player: the token is shared, and a tab follows another's login.

import { Client, type Player, type TokenStore } from "@parlour/client";
import { siteRoot } from "./site-root.ts";
import { onRemembered, recall, remember } from "./storage.ts";

const saved = () => recall<{ token: string; player: Player }>("player");

export function connect(token: string | TokenStore): Client {
  const connection = new Client(siteRoot, { token });
  // A socket often dies unannounced while a phone sleeps or changes network.
  addEventListener("online", () => connection.check());
  document.addEventListener("visibilitychange", () => document.hidden || connection.check());
  return connection;
}

export const client = connect({
  load: () => saved()?.token ?? null,
  save: (token, player) => remember("player", { token, player }),
});

onRemembered("player", () => {
  const [theirs, ours] = [saved()?.player, client.player.value];
  if (theirs && ours && (theirs.id !== ours.id || theirs.guest !== ours.guest)) client.reconnect();
});
