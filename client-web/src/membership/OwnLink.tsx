// Offers a member or an organiser their own link, since people change browser and browsers forget.

import { useState } from "preact/hooks";
import { Button, Dialog, ShareBox } from "../ui/index.ts";
import { invitationLink, type MemberRoom } from "./room.ts";

/** A button, for those who have a link. */
export function OwnLink({ room }: { room: MemberRoom }) {
  const [open, setOpen] = useState(false);
  const { code, organiser } = room.you;
  if (!code) return null;
  return (
    <>
      <Button icon="user" onClick={() => setOpen(true)}>
        Your own link
      </Button>
      {open && (
        <Dialog title="Your own link" onClose={() => setOpen(false)}>
          <p>
            Keep it, to come back on another device or after this browser has forgotten you. Do not pass it on: whoever
            opens it {organiser ? "becomes an organiser" : "plays as you"}.
          </p>
          <ShareBox url={invitationLink(room, code)} title={room.view.title} label="Your own link" />
        </Dialog>
      )}
    </>
  );
}
