// A game's own page, in a sandbox. A new version of the game gets a new frame.

import "./game-frame.css";
import type { TalkingRoom } from "@parlour/client";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTalk } from "../hooks/talk.ts";
import { Bridge, type FramedRoom } from "./bridge.ts";
import { folderOf } from "./library.ts";
import type { TableRoom } from "./table.ts";

interface Props {
  room: FramedRoom;
  /** Carries the page's signals. A replay has none. */
  talk?: TalkingRoom;
  title: string;
  /** Hears what the page throws, and that it has loaded without `parlour.js`. */
  onError?(message: string): void;
}

/** Milliseconds to wait, after the frame has loaded, for the `hello` of `parlour.js`. */
const GREETS_WITHIN = 1500;
const SILENT = "The page has not loaded parlour.js. If it imports it, the browser's console says what went wrong.";

export function GameFrame(props: Props & { room: TableRoom }) {
  return <VersionFrame {...props} talk={useTalk(props.room)} />;
}

export function VersionFrame(props: Props) {
  const [attempt, setAttempt] = useState(0);
  const { game, view } = props.room;
  if (view.version === null) return null;
  const address = folderOf(game, view.version);
  return <Sandbox key={`${address} ${attempt}`} {...props} address={address} retry={() => setAttempt(attempt + 1)} />;
}

function Sandbox(props: Props & { address: string; retry(): void }) {
  const latest = useRef(props);
  latest.current = props;
  const frame = useRef<HTMLIFrameElement>(null);
  const bridge = useRef<Bridge>(null);
  const [height, setHeight] = useState<number>();
  const [loaded, setLoaded] = useState(false);
  const { talk } = props;

  useLayoutEffect(() => {
    if (!frame.current) return;
    const opened = new Bridge(frame.current, {
      room: () => latest.current.room,
      talk,
      onHeight: setHeight,
      onError: (message) => latest.current.onError?.(message),
    });
    bridge.current = opened;
    return () => opened.close();
  }, [talk]);
  useLayoutEffect(() => bridge.current?.update());

  // The page may have been asked for just as the server went down.
  const { status } = props.room.client;
  useEffect(() => status.subscribe((now) => now === "online" && !bridge.current?.greeted && props.retry()), [status]);

  useEffect(() => {
    if (!loaded) return;
    const timer = setTimeout(() => bridge.current?.greeted || latest.current.onError?.(SILENT), GREETS_WITHIN);
    return () => clearTimeout(timer);
  }, [loaded]);

  return (
    <iframe
      ref={frame}
      class="game-frame"
      title={props.title}
      sandbox="allow-scripts allow-forms allow-pointer-lock"
      allow="autoplay"
      referrerpolicy="no-referrer"
      src={props.address}
      style={{ height: height && `${height}px` }}
      onLoad={() => setLoaded(true)}
    />
  );
}
