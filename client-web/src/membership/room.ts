// What the membership pages need of a room, whichever game it holds.

import type { Acted, Client, Player } from "@parlour/client";
import type {
  AddMembers,
  Admission,
  Join,
  ListMembers,
  Owner,
  Reissue,
  Rename,
  Whom,
  Whose,
} from "@parlour/client/wire/membership-latest";
import type { Guarded } from "@parlour/client/wire/review";

type Action =
  | ({ type: "join" } & Join)
  | ({ type: "whose" } & Whose)
  | { type: "leave" }
  | ({ type: "add_members" } & AddMembers)
  | ({ type: "reissue" } & Reissue)
  | ({ type: "rename_member" } & Rename)
  | ({ type: "add_organiser" | "remove_member" | "restore_member" } & Whom)
  | ({ type: "list_members" | "list_removed" } & ListMembers);

export interface MemberRoom {
  id: string;
  url: string;
  player: Player;
  client: Client;
  view: { title: string; members: Admission; revision: number };
  you: { member: number | null; name: string | null; organiser: boolean; code: string | null; invite?: string };
  act(action: Guarded<Action>): Promise<Acted<unknown>>;
}

/** The code goes after `#`, which browsers send to no server. */
export function invitationLink(room: { url: string }, code: string): string {
  return `${room.url}#invite=${code}`;
}

export function nameOf({ member, name }: { member: number | null; name: string | null }): string {
  return name ?? (member === null ? "the organiser" : `Member ${member}`);
}

export async function ownerOf(room: MemberRoom, invite: string): Promise<Owner> {
  return ((await room.act({ type: "whose", invite })).result as { owner: Owner }).owner;
}

/** Whether the code is the shared one, which is nobody's own. */
export function isShared({ member, organiser }: Owner): boolean {
  return member === null && !organiser;
}

/** The `partIn` of a game with members. `Pages`, in `games/registry.ts`, describes it. */
export function partIn({ you }: Pick<MemberRoom, "you">): string {
  return `${you.member} ${you.organiser}`;
}

/** Whether this browser is anybody in the room. */
export function belongs({ you }: Pick<MemberRoom, "you">): boolean {
  return you.member !== null || you.organiser;
}
