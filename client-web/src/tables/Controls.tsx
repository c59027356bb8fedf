// The buttons that a lobby and a round share. Each shows only to someone who can use it.

import { useRef, useState } from "preact/hooks";
import { ask, Button, Dialog, Icon } from "../ui/index.ts";
import { Extra } from "../ui/Lazy.tsx";
import { Sitting } from "./Sitting.tsx";
import { hasFreeSeat, readyCount, type TableProps, type TableRoom } from "./table.ts";

/** The host's buttons before a round: to start it, and to add a bot. */
export function HostButtons({ room, game }: TableProps) {
  const { view, you, act } = room;
  if (!you.host) return null;
  const ready = readyCount(room);
  const enough = ready >= game.min_seats;
  const lobby = view.phase === "lobby";

  async function start() {
    const behind = view.seats.length - ready;
    const text = `${behind === 1 ? "One player has" : `${behind} players have`} not asked for a rematch, and will lose their seat.`;
    if (behind > 0 && !(await ask({ title: "Start without them?", text, confirm: "Start" }))) return;
    await act({ type: "start" });
  }

  return (
    <>
      <Button kind={lobby || you.seat === null ? "primary" : "plain"} disabled={!enough} onClick={start}>
        {lobby ? "Start the game" : enough ? `Start with the ${ready} ready` : "Start the next round"}
      </Button>
      {game.has_bot && hasFreeSeat(view) && (
        <Button icon="plus" onClick={() => act({ type: "add_bot" })}>
          Add a bot
        </Button>
      )}
    </>
  );
}

/** Giving up a seat: by resigning during a round, and otherwise at no cost. */
export function Stand({ room, game }: TableProps) {
  const { view, you, player, act } = room;
  const [renaming, setRenaming] = useState(false);
  const latest = useRef(view);
  latest.current = view;
  if (you.seat === null) return null;

  async function resign() {
    const text = "You take no further part in it, and it counts as a loss.";
    if (!(await ask({ title: "Resign this round?", text, confirm: "Resign", danger: true }))) return;
    // The round may have ended, and another begun, while the question was open.
    if (latest.current.round === view.round && latest.current.phase === "playing") await act({ type: "resign" });
  }

  async function stand() {
    const text = "Anyone who is seated can then take over as host.";
    const handsOver = you.host && view.seats.length > 1;
    if (handsOver && !(await ask({ title: "Leave your seat?", text, confirm: "Leave" }))) return;
    await act({ type: "stand" });
  }

  if (view.phase === "playing") {
    if (view.seats[you.seat]?.left) return null;
    return (
      <Button size="small" onClick={resign}>
        Resign
      </Button>
    );
  }
  return (
    <>
      {player.guest && (
        <Button size="small" onClick={() => setRenaming(true)}>
          Change name
        </Button>
      )}
      <Button size="small" onClick={stand}>
        Leave my seat
      </Button>
      {renaming && (
        <Dialog title={`Your name in ${game.title}`} onClose={() => setRenaming(false)}>
          <Sitting room={room} onDone={() => setRenaming(false)} />
        </Dialog>
      )}
    </>
  );
}

export function Alerts({ room }: { room: TableRoom }) {
  const seated = room.you.seat !== null;
  if (!seated && !room.you.host) return null;
  return (
    <Extra load={() => import("../alerts/TurnAlerts.tsx")}>
      {({ TurnAlerts }) => <TurnAlerts room={room} seated={seated} />}
    </Extra>
  );
}

/** How many are here, and what the viewer is if not a player. */
export function Company({ room: { presence, you } }: { room: TableRoom }) {
  return (
    <>
      <Icon name="eye" /> {presence?.watching ?? 1} here
      {you.host ? " · You are the host" : you.seat === null && " · You are watching"}
    </>
  );
}
