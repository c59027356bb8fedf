// The changes of membership in a room's public history, in words.

import type { Change } from "@parlour/client/wire/membership";
import { nameOf } from "./room.ts";

export function describeChange(change: Change): string {
  switch (change.type) {
    case "member_joined":
      return `${nameOf(change)} joined.`;
    case "members_added":
      return `${change.by} added ${change.members.map(nameOf).join(", ")}.`;
    case "member_named":
      return `Member ${change.member} took the name ${change.name}.`;
    case "code_reissued":
      return `${change.by} replaced ${change.member === null ? "the invitation link" : `the link of member ${change.member}`}.`;
    case "organiser_added":
      return `${change.by} made ${nameOf(change)} an organiser.`;
    case "member_removed":
      return `${change.by} removed ${nameOf(change)}.`;
  }
}
