// What the visitor's link holds after its `#`: an invitation code, or another site's word for who they are.

import { Store } from "@parlour/client";
import { useEffect } from "preact/hooks";
import { messageOf, useStore } from "../hooks/index.ts";
import { recall, remember } from "../session/storage.ts";
import { navigate, route } from "../shell/router.ts";
import { belongs, type MemberRoom } from "./room.ts";

type Held = { room: string; code: string };

/** The code that waits for an answer. It outlasts moving between the room's pages, and logging in. */
const held = new Store(recall<Held>("invitation"));

/** By room, the shared code that this page was opened with. It is offered again if the member signs out. */
export const sharedCodes = new Map<string, string>();

function hold(room: string, code: string): void {
  remember("invitation", { room, code });
  held.set({ room, code });
}

/** The code that brought this browser to the room. */
export function useInvitation(room: MemberRoom): string | undefined {
  const code = useStore(route).hash.get("invite");
  useEffect(() => {
    if (code) hold(room.id, code);
  }, [room.id, code]);
  const waiting = useStore(held);
  if (code) return code;
  if (waiting?.room === room.id) return waiting.code;
  return belongs(room) ? undefined : sharedCodes.get(room.id);
}

/** Also clears the address bar, from where people copy a room's link to pass it on. */
export function forgetInvitation(): void {
  remember("invitation", null);
  held.set(null);
  navigate(location.pathname + location.search, { replace: true });
}

type Vouching = { state: "none" | "waiting" | "accepted" } | { state: "refused"; reason: string };

/** How the token in this page's address fared. */
const vouching = new Store<Vouching>({ state: route.value.hash.has("vouch") ? "waiting" : "none" });

export function useVouching(): Vouching {
  return useStore(vouching);
}

/** Joins with `#vouch=TOKEN` at once, without a click, since the token lasts only minutes. */
export function useVouch(room: MemberRoom): Vouching {
  const vouch = useStore(route).hash.get("vouch");
  useEffect(() => {
    if (vouch === null) return;
    navigate(location.pathname + location.search, { replace: true });
    room.act({ type: "join", vouch }).then(
      () => vouching.set({ state: "accepted" }),
      (error) => vouching.set({ state: "refused", reason: messageOf(error) }),
    );
  }, [vouch]);
  return useVouching();
}
