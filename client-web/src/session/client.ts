// This browser's connection. All its tabs are one player: the token is shared, and a tab follows another's login.

import { Client, type Options, type Player, Store } from "@parlour/client";
import { claim, takeHandoverCode } from "./handover.ts";
import { siteRoot } from "./site-root.ts";
import { onRemembered, recall, remember } from "./storage.ts";
import { dropSubscription } from "./subscription.ts";

export const saved = () => recall<{ token: string; player: Player }>("player");

/** Counts the times that the server has said that the site's settings changed. */
export const siteChanges = new Store(0);

let unconfirmed = 0;

/** False while a room, an action or a message that this page has sent awaits the server's answer. */
export function areAllConfirmed(): boolean {
  return unconfirmed === 0;
}

function awaited<Reply>(reply: Promise<Reply>): Promise<Reply> {
  unconfirmed++;
  return reply.finally(() => unconfirmed--);
}

class CountingClient extends Client {
  override create: Client["create"] = (...request) => awaited(super.create(...request));
  override act: Client["act"] = (...request) => awaited(super.act(...request));
  override say: Client["say"] = (...request) => awaited(super.say(...request));
}

export function connect(token: Options["token"], onUpdate?: Options["onUpdate"]): Client {
  const connection = new CountingClient(siteRoot, { token, onUpdate });
  // A socket often dies unannounced while a phone sleeps or changes network.
  addEventListener("online", () => connection.check());
  document.addEventListener("visibilitychange", () => {
    connection.visibility(!document.hidden);
    if (!document.hidden) connection.check();
  });
  connection.visibility(!document.hidden);
  return connection;
}

function save(token: string, player: Player): void {
  const before = saved()?.player;
  // The next player at this browser must not get the last one's pushes. A guest who logs in is the same person.
  if (before && before.id !== player.id && (player.guest || !before.guest)) dropSubscription();
  remember("player", { token, player });
}

// An installed app starts at the same address every time, long after its code was used.
const code = takeHandoverCode();
let handedOver: string | null = null;

/** Where this is an installed app's first start: whether the browser's player has come with it. */
export const handover =
  code && !saved()
    ? claim(code).then((token) => {
        handedOver = token;
        return token !== null;
      })
    : undefined;

export const client = connect(
  { load: () => saved()?.token ?? handedOver, save, ready: handover },
  ({ type }) => type === "site_changed" && siteChanges.set(siteChanges.value + 1),
);

onRemembered("player", () => {
  const [theirs, ours] = [saved()?.player, client.player.value];
  if (theirs && ours && (theirs.id !== ours.id || theirs.guest !== ours.guest)) client.reconnect();
});
