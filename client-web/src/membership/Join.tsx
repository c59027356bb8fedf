// The way in for a visitor: a button for those who may join, and for the rest the reason why not.

import "./join.css";
import { Refused } from "@parlour/client";
import type { Admission } from "@parlour/client/wire/membership";
import { useEffect, useState } from "preact/hooks";
import { isEmbed, loginPath } from "../shell/router.ts";
import { Form, LinkButton, Notice, Panel, TextField, toast } from "../ui/index.ts";
import { forgetInvitation, useInvitation, useVouch } from "./invitation.ts";
import type { MemberRoom } from "./room.ts";

const WATCHING: Record<Admission, string> = {
  listed: "You are watching. To take part, ask the organiser for your own link.",
  invite: "You are watching. To take part, ask the organiser for the invitation link.",
  accounts: "Anyone with an account here may take part.",
  vouched: "You are watching. To take part, log in on the site that runs this.",
};

interface Props {
  room: MemberRoom;
  /** It is too late for new members. A personal link still works. */
  closed?: boolean;
  /** Whether to offer an organiser a place too. They play only after joining like anyone else. */
  offerOrganiser?: boolean;
}

/** Put it on every page that a link or an embed may open. A member sees nothing of it. */
export function Join({ room, closed, offerOrganiser = true }: Props) {
  const { you, view, player } = room;
  const invite = useInvitation(room.id);
  const vouched = useVouch(room);
  const inside = you.member !== null || (you.organiser && invite === you.code);

  // For a member, a code changes nothing unless it is the creator's, which brings the organiser's rights.
  useEffect(() => {
    if (invite && inside) room.act({ type: "join", invite }).then(forgetInvitation, forgetInvitation);
  }, [invite, inside]);

  if (vouched.state === "refused") return <Notice tone="warn">{vouched.reason}</Notice>;
  if (you.member !== null || vouched.state !== "none") return null;
  if (invite && !inside) return <JoinForm room={room} invite={invite} named={view.members === "invite" && !closed} />;
  if (closed || (you.organiser && !offerOrganiser)) return null;
  if (you.organiser) return <JoinForm room={room} named />;
  if (view.members === "accounts" && !player.guest) return <JoinForm room={room} named={false} />;

  return (
    <Notice>
      <div class="row spread">
        {WATCHING[view.members]}
        {view.members === "accounts" && (
          <LinkButton size="small" href={isEmbed(location) ? room.url : loginPath()}>
            Log in to join
          </LinkButton>
        )}
      </div>
    </Notice>
  );
}

function JoinForm({ room, invite, named }: { room: MemberRoom; invite?: string; named: boolean }) {
  const [name, setName] = useState(named ? (room.player.name ?? "") : "");
  const [asking, setAsking] = useState(named);

  async function join() {
    try {
      await room.act({ type: "join", invite, name: name.trim() || undefined });
    } catch (error) {
      if (error instanceof Refused && error.code.startsWith("name_")) setAsking(true);
      throw error;
    }
    forgetInvitation();
    toast("You are in.");
  }

  return (
    <Panel title={invite ? "You are invited" : "Take part"} class="join no-print">
      <Form submit="Join" onSubmit={join}>
        {asking && (
          <TextField
            label="Your name"
            hint={
              invite
                ? "Everyone will see it. If this link is your own, you need not give it again."
                : room.you.organiser && "On your list already? Choose More beside your name there, then This is me."
            }
            autocomplete="nickname"
            maxLength={32}
            value={name}
            onChange={setName}
          />
        )}
      </Form>
    </Panel>
  );
}
