// The way in for a visitor: a button for those who may join, and for the rest the reason why not.

import "./join.css";
import type { Admission } from "@parlour/client/wire/membership";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, useLoad } from "../hooks/index.ts";
import { isEmbed, loginPath } from "../shell/router.ts";
import { Button, Form, LinkButton, Notice, onDemand, Panel, TextField, toast } from "../ui/index.ts";
import { forgetInvitation, sharedCodes, useInvitation, useVouch } from "./invitation.ts";
import { isAboutName, markName } from "./refusal.ts";
import { belongs, isShared, type MemberRoom, ownerOf } from "./room.ts";
import { Who } from "./Who.tsx";

const Switching = onDemand(async () => (await import("./Switching.tsx")).Switching);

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

/** Put it on every page that a link or an embed may open. A member sees it only with someone else's link. */
export function Join({ room, closed, offerOrganiser = true }: Props) {
  const { you, view, player } = room;
  const invite = useInvitation(room);
  const vouched = useVouch(room);

  if (vouched.state === "refused") return <Notice tone="warn">{vouched.reason}</Notice>;
  if (vouched.state !== "none") return null;
  if (invite) return <Invitation key={invite} room={room} invite={invite} closed={closed} />;
  if (you.member !== null || closed || (you.organiser && !offerOrganiser)) return null;
  if (you.organiser) {
    return (
      <JoinForm room={room} named hint="On your list already? Choose More beside your name there, then This is me." />
    );
  }
  if (view.members === "accounts" && !player.guest) return <JoinForm room={room} />;

  return (
    <Notice
      action={
        view.members === "accounts" && (
          <LinkButton size="small" href={isEmbed(location) ? room.url : loginPath()}>
            Log in to join
          </LinkButton>
        )
      }
    >
      {WATCHING[view.members]}
    </Notice>
  );
}

/** Finds out whose a code is before anything is done with it. */
function Invitation({ room, invite, closed }: Props & { invite: string }) {
  const { you } = room;
  const whose = useLoad(() => ownerOf(room, invite), []);
  const owner = whose.value;
  const shared = owner && isShared(owner);
  const mine = shared ? you.member !== null : belongs(room) && owner?.member === you.member;

  useEffect(() => {
    if (shared) sharedCodes.set(room.id, invite);
    if (whose.error) sharedCodes.delete(room.id);
    if (!mine) return;
    // A member's link may bring them an organiser's rights.
    if (owner?.organiser && !you.organiser) room.act({ type: "join", invite }).then(forgetInvitation, forgetInvitation);
    else forgetInvitation();
  }, [shared, mine, whose.error]);

  if (whose.error) {
    return (
      <Notice
        tone="bad"
        action={
          <Button size="small" onClick={forgetInvitation}>
            Go on without it
          </Button>
        }
      >
        {messageOf(whose.error)}
      </Notice>
    );
  }
  if (!owner || mine) return null;
  if (shared) {
    if (closed) return <Notice>It is too late to join. If you are a member, open your own link.</Notice>;
    const hint = "Everyone will see it. If you have joined before, open your own link instead.";
    return <JoinForm room={room} invite={invite} named hint={hint} />;
  }
  if (belongs(room)) return <Switching room={room} invite={invite} owner={owner} />;
  return (
    <JoinForm room={room} invite={invite}>
      <p>
        This link is for <Who {...owner} />. If that is not you, ask for your own.
      </p>
    </JoinForm>
  );
}

interface FormProps {
  room: MemberRoom;
  invite?: string;
  /** Asks for a name from the start, and not only once the server has. */
  named?: boolean;
  hint?: string;
  children?: ComponentChildren;
}

function JoinForm({ room, invite, named, hint, children }: FormProps) {
  const [name, setName] = useState(named ? (room.player.name ?? "") : "");
  const [asking, setAsking] = useState(named);

  async function join() {
    try {
      await room.act({ type: "join", invite, name: name.trim() || undefined });
    } catch (error) {
      if (isAboutName(error)) setAsking(true);
      markName(error);
    }
    forgetInvitation();
    toast("You are in.");
  }

  return (
    <Panel title={invite ? "You are invited" : "Take part"} class="join no-print">
      <Form submit="Join" onSubmit={join}>
        {children}
        {asking && (
          <TextField
            label="Your name"
            name="name"
            hint={hint}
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
