// The bar at the foot of a room of several players: its reactions, and the button that opens its chat.

import { Icon } from "../ui/index.ts";
import "./talk.css";
import { type ChatMessage, Store } from "@parlour/client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type LiveRoom, messageOf, useStore } from "../hooks/index.ts";
import { useTalk } from "../hooks/talk.ts";
import { useReach } from "../reach/options.ts";
import { onRemembered, recall, remember } from "../session/storage.ts";
import { Button, onDemand, toast } from "../ui/index.ts";
import { Floating, useFloaters } from "./Floating.tsx";
import { REACTIONS, reactionIn } from "./reactions.ts";
import { type Bookmarks, unreadIn, withBookmark } from "./unread.ts";

const Chat = onDemand(async () => (await import("./Chat.tsx")).Chat);

const bookmarks = new Store(recall<Bookmarks>("chat") ?? []);
onRemembered("chat", () => bookmarks.set(recall<Bookmarks>("chat") ?? []));

/** `part` changes whenever the viewer's part in the room does, and with it perhaps their right to speak. */
export function Dock({ room, part }: { room: LiveRoom; part: string }) {
  const talk = useTalk(room);
  const { messages, mode } = useStore(talk.chat);
  const reach = useReach(room, part);
  const { belongs = false, manages = false } = reach.value ?? {};
  const [open, setOpen] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const dock = useRef<HTMLElement>(null);
  const unread = unreadIn(messages, useStore(bookmarks), room.id, room.player.id);

  const [floaters, float] = useFloaters();
  useLayoutEffect(
    () =>
      talk.onSignal((data, player) => {
        const reaction = reactionIn(data);
        if (reaction) float(reaction, player);
      }),
    [talk],
  );

  function react(reaction: string) {
    talk.signal({ reaction }).then(
      () => float(reaction, room.player.id),
      (error) => toast(messageOf(error), "bad"),
    );
  }

  function markRead({ id }: ChatMessage) {
    bookmarks.set(withBookmark(bookmarks.value, room.id, id));
    remember("chat", bookmarks.value);
  }

  function close() {
    setOpen(false);
    dock.current?.querySelector<HTMLElement>(".chat-toggle")?.focus();
  }

  const hasChat = mode === "on" || (mode === "off" && (manages || open || messages.length > 0));
  return (
    <>
      <Floating floaters={floaters} />
      {(reach.value || reach.error) && (belongs || hasChat) && (
        <section ref={dock} class="dock no-print" aria-label="Talk">
          <div class="dock-bar">
            {belongs && (
              <>
                <div class={unfolded ? "reactions" : "reactions reactions-folded"}>
                  {[...REACTIONS].map(([reaction, name]) => (
                    <button key={name} type="button" class="reaction" aria-label={name} onClick={() => react(reaction)}>
                      {reaction}
                    </button>
                  ))}
                </div>
                <button
                  type="button"
                  class="reaction reactions-toggle"
                  aria-label="Reactions"
                  aria-expanded={unfolded}
                  onClick={() => setUnfolded(!unfolded)}
                >
                  <Icon name={unfolded ? "close" : "smile"} />
                </button>
              </>
            )}
            {hasChat && (
              <Button
                size="small"
                icon="chat"
                class="chat-toggle"
                aria-label={unread ? `Chat, ${unread} unread` : "Chat"}
                aria-expanded={open}
                onClick={() => setOpen(!open)}
              >
                Chat
                {unread > 0 && <span class="unread">{unread > 99 ? "99+" : unread}</span>}
              </Button>
            )}
          </div>
          {open && (
            <div class="chat">
              <Chat room={room} talk={talk} reach={reach} onRead={markRead} onClose={close} />
            </div>
          )}
        </section>
      )}
    </>
  );
}
