// What the visitor's link holds after its `#`: an invitation code, or another site's word for who they are.

import { Store } from "@parlour/client";
import { useEffect } from "preact/hooks";
import { messageOf, useStore } from "../hooks/index.ts";
import { recall, remember } from "../session/storage.ts";
import { navigate, route } from "../shell/router.ts";
import type { MemberRoom } from "./room.ts";

type Held = { room: string; code: string };

/** The code that brought this browser to the room. It outlasts moving between the room's pages, and logging in. */
export function useInvitation(room: string): string | undefined {
  const code = useStore(route).hash.get("invite");
  useEffect(() => {
    if (code) remember("invitation", { room, code });
  }, [room, code]);
  const held = recall<Held>("invitation");
  return code || (held?.room === room ? held.code : undefined);
}

/** Also clears the address bar, from where people copy a room's link to pass it on. */
export function forgetInvitation(): void {
  remember("invitation", null);
  navigate(location.pathname + location.search, { replace: true });
}

type Vouching = { state: "none" | "waiting" | "accepted" } | { state: "refused"; reason: string };

/** How the token in this page's address fared. */
export const vouching = new Store<Vouching>({ state: route.value.hash.has("vouch") ? "waiting" : "none" });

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
  return useStore(vouching);
}

const NOBODY = { member: null, name: null, organiser: false, code: null };

/**
 * The room as an embed shows it. Whoever was vouched for in this browser before may since have logged out of the site
 * around the frame, so until a token is accepted the viewer is a visitor. `blank` is a visitor's part of the game's `you`.
 */
export function useEmbedded<Room extends MemberRoom>(
  room: Room,
  blank: Omit<Room["you"], keyof MemberRoom["you"]>,
): Room {
  const unknown = useStore(vouching).state !== "accepted" && room.view.members === "vouched";
  return unknown ? { ...room, you: { ...NOBODY, ...blank } } : room;
}
