// Lists of people as text: the names that an organiser pastes, and the links that they take away.

import type { Listed } from "@parlour/client/wire/membership";
import { invitationLink, nameOf } from "./room.ts";

/** One a line, or with commas between them where there is only one line. */
export function namesIn(text: string): string[] {
  const names = text.trim().split(text.trim().includes("\n") ? "\n" : /[,;]/);
  return names.map((name) => name.replace(/\s+/g, " ").trim()).filter(Boolean);
}

/** Names and links for a spreadsheet, in which no name is taken for a formula. */
export function linkTable(
  room: { url: string },
  members: Pick<Listed, "member" | "name" | "invite">[],
  separator: "," | "\t",
): string {
  const cell = (text: string) => {
    const inert = text.replace(/^[=+\-@]/, "'$&");
    return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  const rows = members.map((member) => [cell(nameOf(member)), invitationLink(room, member.invite)]);
  return [["Name", "Link"], ...rows].map((row) => row.join(separator)).join("\r\n");
}
