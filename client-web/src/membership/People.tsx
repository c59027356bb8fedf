// The organiser's page of people: who is in, and the links to send them. Load it on demand.

import "./people.css";
import type { Listed } from "@parlour/client/wire/membership";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Await, Button, CopyButton, download, Empty, Panel, Table, TextField } from "../ui/index.ts";
import { AddPeople, KeepYourLink, SharedLink } from "./Inviting.tsx";
import { linkTable } from "./lists.ts";
import { useMembers } from "./members.ts";
import { PersonDialog } from "./PersonDialog.tsx";
import { invitationLink, type MemberRoom, nameOf } from "./room.ts";

const AT_FIRST = 100;

/** A column of the game's own. After changing the row, call `reload`. */
export interface Column<Row> {
  heading: string;
  cell(row: Row, reload: () => void): ComponentChildren;
}

interface Props<Row> {
  room: MemberRoom;
  columns?: Column<Row>[];
  /** What becomes of a removed member's play, as a sentence. */
  onRemoval: string;
  /** Shown above the list. */
  summary?(members: Row[]): ComponentChildren;
}

export function People<Row extends Listed>(props: Props<Row>) {
  const { room } = props;
  const loaded = useMembers<Row>(room);
  const members = loaded.value ?? [];
  const saveLinks = () => download("links.csv", new Blob([`\uFEFF${linkTable(room, members, ",")}\r\n`]));
  // Where only personal links admit, they are what the organiser came for.
  const listFirst = room.view.members === "listed";
  const inviting = (
    <div class="columns">
      <SharedLink room={room} />
      <AddPeople room={room} onAdded={loaded.reload} />
    </div>
  );
  return (
    <>
      <KeepYourLink room={room} />
      {!listFirst && inviting}
      <Panel
        title={loaded.value ? `Members (${members.length})` : "Members"}
        actions={
          members.length > 0 && (
            <>
              <CopyButton size="small" text={linkTable(room, members, "\t")}>
                Copy all links
              </CopyButton>
              <Button size="small" icon="download" onClick={saveLinks}>
                Links for a mail merge
              </Button>
            </>
          )
        }
      >
        <Await loaded={loaded}>{() => <Members {...props} members={members} reload={loaded.reload} />}</Await>
      </Panel>
      {listFirst && inviting}
    </>
  );
}

function Members<Row extends Listed>(props: Props<Row> & { members: Row[]; reload(): void }) {
  const { room, members, reload, columns = [] } = props;
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(AT_FIRST);
  const [opened, setOpened] = useState<number | null>(null);
  const found = members.filter((member) => nameOf(member).toLowerCase().includes(search.trim().toLowerCase()));
  const person = members.find(({ member }) => member === opened);
  if (members.length === 0) return <Empty title="Nobody yet">Those whom you add, or who join, are listed here.</Empty>;

  return (
    <>
      {room.view.members === "listed" && <p>Send each person their own link, and nobody else's.</p>}
      {props.summary?.(members)}
      {(members.length > 12 || search) && (
        <TextField type="search" label="Find someone" value={search} onChange={setSearch} />
      )}
      <Table label="Members">
        <thead>
          <tr>
            <th>Name</th>
            {columns.map(({ heading }) => (
              <th key={heading}>{heading}</th>
            ))}
            <th class="number">Their link</th>
          </tr>
        </thead>
        <tbody>
          {found.slice(0, shown).map((row) => (
            <tr key={row.member} class={row.member === room.you.member ? "mine" : undefined}>
              <th scope="row" class="person">
                <bdi>{nameOf(row)}</bdi> {row.organiser && <span class="badge">organiser</span>}
                {!row.joined && <small class="muted">Link not used yet</small>}
              </th>
              {columns.map(({ heading, cell }) => (
                <td key={heading}>{cell(row, reload)}</td>
              ))}
              <td>
                <div class="row person-actions">
                  <CopyButton
                    size="small"
                    text={invitationLink(room, row.invite)}
                    aria-label={`Copy the link of ${nameOf(row)}`}
                  />
                  <Button size="small" aria-label={`More for ${nameOf(row)}`} onClick={() => setOpened(row.member)}>
                    More
                  </Button>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {found.length === 0 && <p class="muted">Nobody has that name.</p>}
      {found.length > shown && <Button onClick={() => setShown(shown * 4)}>Show more</Button>}
      {person && (
        <PersonDialog
          room={room}
          person={person}
          onRemoval={props.onRemoval}
          onChanged={reload}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
