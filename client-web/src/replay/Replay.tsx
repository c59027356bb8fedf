// Plays back a room's first round, which is the one that may be rated. It reads only what is public.

import type { Room } from "@parlour/client/wire/http";
import { useLoad } from "../hooks/index.ts";
import { find } from "../session/find.ts";
import { loadOrReload } from "../session/upgrade.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { AwaitPage } from "../ui/AwaitPage.tsx";
import type { Recording } from "./recording.ts";
import { Viewer } from "./Viewer.tsx";

export function Replay({ name: id }: { name: string }) {
  return (
    <AwaitPage loaded={useLoad(() => findRecording(id), [id])}>
      {(recording) =>
        recording ? (
          <Viewer room={id} recording={recording} />
        ) : (
          <NotFound
            title="There is no such replay"
            lead="The room may have been removed or have no round yet, or the link may be cut short."
          />
        )
      }
    </AwaitPage>
  );
}

async function findRecording(id: string): Promise<Recording | null> {
  const room = await find<Room<never>>(`api/rooms/${id}`);
  if (!room) return null;
  const { recordingOf } = await loadOrReload(async () =>
    room.game === "tictactoe" ? import("./tictactoe.tsx") : import("./table.tsx"),
  );
  return recordingOf(room);
}
