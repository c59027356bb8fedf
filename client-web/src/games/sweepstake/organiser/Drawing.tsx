// Drawing for everyone, and closing the picks.

import { entropyOfNow } from "../../../fair/entropy.ts";
import { ask, Button, counted, LinkButton, Notice, Panel, Time, toast } from "../../../ui/index.ts";
import { type Props, running } from "../room.ts";
import { Fit } from "../settings/Fit.tsx";

export function Drawing({ room }: Props) {
  const { view } = room;
  if (view.phase !== "open") {
    return (
      <Notice>
        Picks closed at <Time at={view.closes_at} />, with {counted(view.chosen, "horse")} drawn.
      </Notice>
    );
  }

  async function drawAll() {
    const text = "Everyone with a name gets their horses at once. A pick cannot be changed or given back.";
    if (!(await ask({ title: "Draw for everyone?", text, confirm: "Draw" }))) return;
    const { result } = await room.act({ type: "draw_all", entropy: entropyOfNow() });
    const drawn = result && "drawn" in result ? result.drawn : 0;
    toast(drawn ? `${counted(drawn, "horse")} drawn.` : "Nobody with a name is waiting for a horse.");
  }

  return (
    <>
      <Fit
        people={view.entrants}
        horses={running(view).length}
        picks={view.picks_per_member}
        copies={view.copies}
        onPicks={(picks_per_member) => room.act({ type: "edit", picks_per_member })}
        onCopies={view.frozen ? undefined : (copies) => room.act({ type: "edit", copies })}
      />
      <div class="columns">
        <Panel title="Draw for everyone">
          <p>
            {counted(view.entrants, "member")}, {counted(view.chosen, "horse")} drawn, {view.remaining} free. People can
            draw their own from their links, or you can draw for those who have not.
          </p>
          <div class="row">
            <LinkButton kind="primary" href={`r/${room.id}/show`}>
              One by one, on the big screen
            </LinkButton>
            <Button onClick={drawAll}>All at once</Button>
          </div>
        </Panel>
        <Closing room={room} />
      </div>
    </>
  );
}

export function Closing({ room }: Props) {
  const forgetful = room.view.at_close === "draw" ? "are drawn for then" : "go without";

  async function close() {
    const text = `They cannot be opened again. Those who have no horse ${forgetful}.`;
    if (await ask({ title: "Close the picks now?", text, confirm: "Close the picks", danger: true })) {
      await room.act({ type: "close" });
    }
  }

  return (
    <Panel title="Picks are open">
      <p>
        They close at <Time at={room.view.closes_at} />, and those who have no horse {forgetful}. After that the draw
        can be checked and the result entered.
      </p>
      <div>
        <Button onClick={close}>Close them now</Button>
      </div>
    </Panel>
  );
}
