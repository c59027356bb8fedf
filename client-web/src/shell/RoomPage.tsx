// Watches a room, and hands it to its game's page. Opening it changes nothing.

import { useRef } from "preact/hooks";
import { loadPages } from "../games/registry.ts";
import { type LiveRoom, useRoom } from "../hooks/index.ts";
import { client } from "../session/client.ts";
import { forgetGuestIn } from "../session/guests.ts";
import { ask, Button, Failure, LinkButton, Loading, Notice, Page } from "../ui/index.ts";
import { Extra, Lazy } from "../ui/Lazy.tsx";
import { useWarningOnLeaving } from "./leaving.ts";
import { NotFound } from "./NotFound.tsx";
import { loginPath } from "./router.ts";

interface Props {
  page: string;
  embedded?: boolean;
}

// The server names the room's game in the page, so that its script loads while the socket is still connecting.
const expected = document.querySelector<HTMLMetaElement>("meta[name=parlour-game]")?.content;
if (expected) loadPages(expected).catch(() => {}); // `GamePage` reports a failure.

export function RoomPage({ id, ...props }: Props & { id: string }) {
  const { room, error } = useRoom(id, { talk: !props.embedded });
  useWarningOnLeaving();
  if (room) return <GamePage room={room} {...props} />;
  if (!error) return <Loading page label="Opening the room…" />;
  if (error.code === "no_such_room") {
    return <NotFound title="There is no such room" lead="It may have been removed, or the link may be cut short." />;
  }
  return (
    <Page title="This room cannot be opened" width="medium">
      <Failure error={error} />
      {error.code === "forbidden" && (
        <div>
          <LinkButton href={loginPath()}>Log in as its owner</LinkButton>
        </div>
      )}
    </Page>
  );
}

function GamePage({ room, page, embedded }: Props & { room: LiveRoom }) {
  const seated = useSeated(room);
  return (
    <Lazy page load={() => loadPages(room.game)}>
      {(pages) => {
        const Shown = (embedded && pages.Embed) || pages.Room;
        const part = embedded ? null : (pages.partIn?.(room as LiveRoom<never>) ?? null);
        return (
          <>
            <Shown key={room.player.id} room={room as LiveRoom<never>} page={page} />
            {room.client !== client && !embedded && <FormerGuest room={room.id} />}
            {seated && (
              <Extra load={() => import("./KeepSeat.tsx")}>
                {({ KeepSeat }) => <KeepSeat room={room} silent={embedded || page !== ""} />}
              </Extra>
            )}
            {part !== null && (
              <Extra load={() => import("../talk/Dock.tsx")}>
                {({ Dock }) => <Dock key={room.player.id} room={room} part={part} />}
              </Extra>
            )}
          </>
        );
      }}
    </Lazy>
  );
}

/** The most players that a room's presence lists. */
const MOST_ONLINE = 50;

/** Whether the player has a seat. Where presence is too full to list everyone, it assumes so. */
function useSeated({ presence, player }: LiveRoom): boolean {
  const seated = useRef<string>("");
  if (presence && (presence.online.includes(player.id) || presence.online.length >= MOST_ONLINE)) {
    seated.current = player.id;
  }
  return seated.current === player.id;
}

function FormerGuest({ room }: { room: string }) {
  async function leave() {
    const text = "This browser will lose the guest's place in this room.";
    if (await ask({ title: "Stop playing as the guest?", text, confirm: "Stop", danger: true })) forgetGuestIn(room);
  }
  return (
    <div class="page no-print">
      <Notice
        action={
          <Button size="small" onClick={leave}>
            Stop playing as the guest
          </Button>
        }
      >
        You began here as a guest, before logging in, so in this room you are still that guest.
      </Notice>
    </div>
  );
}
