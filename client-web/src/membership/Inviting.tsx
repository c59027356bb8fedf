// The links of a room that belong to no member: the shared one, and the organiser's own.

import { ask, Button, Notice, Panel, ShareBox, toast } from "../ui/index.ts";
import { OwnLink } from "./OwnLink.tsx";
import { invitationLink, type MemberRoom } from "./room.ts";

export function KeepYourLink({ room }: { room: MemberRoom }) {
  return (
    <Notice tone="warn" action={<OwnLink room={room} />}>
      Keep your own link somewhere safe. If this browser forgets you, it is your way back in as organiser.
    </Notice>
  );
}

export function SharedLink({ room, over }: { room: MemberRoom; over?: boolean }) {
  const { invite } = room.you;
  const { title, members } = room.view;

  async function replace() {
    const text = "The old one will stop working. Those who have joined stay in.";
    if (!(await ask({ title: "Replace the invitation link?", text, confirm: "Replace" }))) return;
    await room.act({ type: "reissue" });
    toast("The link has been replaced.");
  }

  if (!invite || over) {
    return (
      <Panel title={members === "accounts" && !over ? "The link to join by" : "The link to watch by"}>
        <ShareBox url={room.url} title={title} />
        {members === "listed" && !over && (
          <p class="muted small">To take part, each person needs their own link, from the list.</p>
        )}
      </Panel>
    );
  }
  return (
    <Panel
      title="The invitation link"
      actions={
        <Button size="small" onClick={replace}>
          Replace it
        </Button>
      }
    >
      <ShareBox url={invitationLink(room, invite)} title={title} label="Invitation link" />
      <p class="muted small">Anyone who has it can join, and nothing stops them from joining twice.</p>
    </Panel>
  );
}
