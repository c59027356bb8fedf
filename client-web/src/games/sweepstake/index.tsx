// The sweepstake's pages. Only the table and the select screen are in the first visit.

import "./sweepstake.css";
import type { Sweepstake } from "@parlour/client/games/sweepstake";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useEmbedded } from "../../membership/invitation.ts";
import { Join } from "../../membership/Join.tsx";
import { OwnLink } from "../../membership/OwnLink.tsx";
import { NotFound } from "../../shell/NotFound.tsx";
import { onDemand, Page, ShareButton, Tabs } from "../../ui/index.ts";
import type { RoomProps } from "../registry.ts";
import type { Props } from "./room.ts";
import { SelectScreen } from "./select/SelectScreen.tsx";
import { TableScreen } from "./table/TableScreen.tsx";

export const Start = onDemand(async () => (await import("./create/Start.tsx")).Start, { page: true });

const BigScreen = onDemand(async () => (await import("./show/BigScreen.tsx")).BigScreen, { page: true });

const PAGES = new Map<string, FunctionComponent<Props & { part: string }>>([
  ["", TableScreen],
  ["select", SelectScreen],
  ["history", onDemand(async () => (await import("./record/History.tsx")).History)],
  ["check", onDemand(async () => (await import("./record/Check.tsx")).Check)],
  ["print", onDemand(async () => (await import("./record/Print.tsx")).Print)],
  ["organise", onDemand(async () => (await import("./organiser/Organise.tsx")).Organise)],
]);

export function Room({ room, page }: RoomProps<Sweepstake>) {
  const [name = "", part = ""] = page.split("/");
  // The links to some of these pages are at the foot of a long table.
  useLayoutEffect(() => void scrollTo(0, 0), [name]);
  if (name === "show") return <BigScreen room={room} />;
  const Shown = PAGES.get(name);
  if (!Shown) return <NotFound />;

  const { view, you } = room;
  const tab = (id: string, label: string) => ({ id, label, href: `r/${room.id}${id && `/${id}`}` });
  const tabs = [tab("", "Table"), tab("history", "History"), tab("check", "Check this draw")];
  if (you.organiser) tabs.push(tab("organise", "Organise"));
  const actions = (
    <div class="row no-print">
      {name !== "organise" && <OwnLink room={room} />}
      <ShareButton url={room.url} title={view.title} label="Link to watch by" />
    </div>
  );
  return (
    <Page title={view.title} actions={name !== "select" && actions} class={`sweepstake sweepstake-${name || "table"}`}>
      {name !== "select" && <Tabs label="Sweepstake" current={name} tabs={tabs} />}
      {(name === "" || name === "select") && (
        <Join room={room} closed={view.phase !== "open"} offerOrganiser={name === "select"} />
      )}
      <Shown key={name} room={room} part={part} />
    </Page>
  );
}

export function Embed({ room: live, page }: RoomProps<Sweepstake>) {
  const room = useEmbedded(live, { runners: [], picks_left: 0, spinning: false, held_back: false });
  const Shown = page === "select" ? SelectScreen : TableScreen;
  return (
    <Page title={room.view.title}>
      <Join room={room} closed={room.view.phase !== "open"} offerOrganiser={false} />
      <Shown room={room} embedded />
    </Page>
  );
}
