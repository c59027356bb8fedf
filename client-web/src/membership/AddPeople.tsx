// The organiser adds people to a room that is open, or pastes the addresses of those who are in it.

import type { Listed } from "@parlour/client/wire/membership";
import { useDraft } from "../hooks/draft.ts";
import { loadAddresses, sentInWords } from "../mail/addresses.ts";
import { ask, counted, FieldError, Form, Panel, toast } from "../ui/index.ts";
import { addPeople, knownAmong } from "./adding.ts";
import { namesDraft } from "./lists.ts";
import { PeopleField } from "./PeopleField.tsx";
import { badAddressIn, type Person } from "./pasted.ts";
import { markName } from "./refusal.ts";
import type { MemberRoom } from "./room.ts";
import { readPeople } from "./teams.ts";
import { useFailures } from "./Unfinished.tsx";

const NAMED = 10;

interface Props {
  room: MemberRoom;
  members: Listed[];
  teams?: boolean;
  onAdded(): void;
}

export function AddPeople({ room, members, teams, onAdded }: Props) {
  const [typed, setTyped, clear] = useDraft(namesDraft(room.id), "");
  const { dismiss } = useFailures(room.id);
  const people = readPeople(typed, teams);
  const known = knownAmong(people, members);
  const readdressed = [...known.keys()].filter(({ address }) => address);
  const updated = readdressed.length > 0 ? "addresses" : "teams";
  const fresh = people.length - known.size;

  async function add() {
    const slip = badAddressIn(people);
    if (slip) throw new FieldError("name", slip);
    if (readdressed.length > 0 && !(await areTheSame(readdressed))) return;
    const newcomers = people.filter((person) => !known.has(person));
    if (!(await mayShare(room, newcomers))) return;
    const sent = await addPeople(room, people, known).catch(markName).finally(onAdded);
    clear();
    dismiss("people");
    const rest = sentInWords(sent) || (fresh > 0 ? "Now send each their link." : "");
    toast(`${fresh > 0 ? `Added ${fresh}.` : `The ${updated} are saved.`} ${rest}`);
  }

  const adding = fresh > 1 ? `Add these ${fresh}` : "Add";
  return (
    <Panel title="Add people">
      <Form submit={known.size > 0 && !fresh ? `Save the ${updated}` : adding} onSubmit={add} disabled={!people.length}>
        <PeopleField
          label="Names"
          name="name"
          hint="One a line. Each gets a link of their own."
          rows={3}
          teams={teams}
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Panel>
  );
}

/** Asks before giving a member an address. Someone else of the same name would be sent that member's link. */
function areTheSame(people: Person[]): Promise<boolean> {
  const names = people.slice(0, NAMED).map(({ name }) => name);
  const more = people.length > NAMED ? " and others" : "";
  return ask({
    title: `${counted(people.length, "name is", "names are")} in the room already`,
    text: `The addresses go to the members called ${names.join(", ")}${more}, in place of any that they have. If you mean someone else, cancel and give them another name.`,
    confirm: "They are the same",
  });
}

/** Asks before adding someone with a member's address, who may be that member under an earlier name. */
async function mayShare(room: MemberRoom, newcomers: Person[]): Promise<boolean> {
  if (!newcomers.some(({ address }) => address)) return true;
  const inUse = new Set([...(await loadAddresses(room)).values()].map(({ address }) => address));
  const sharing = newcomers.filter(({ address }) => address && inUse.has(address.toLowerCase()));
  if (sharing.length === 0) return true;
  const names = sharing.slice(0, NAMED).map(({ name }) => name);
  return ask({
    title: `${counted(sharing.length, "address is", "addresses are")} in the room already`,
    text: `${names.join(", ")} would be added with another member's address. If they are the same person, cancel and take them off the list.`,
    confirm: "Add them too",
  });
}
