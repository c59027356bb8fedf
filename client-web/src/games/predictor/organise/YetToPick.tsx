// Who has yet to pick a round's open matches, so that the organiser can chase them. It never shows what anyone picked.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { useState } from "preact/hooks";
import { useLoad, useNow } from "../../../hooks/index.ts";
import { type AddressBook, loadAddresses } from "../../../mail/addresses.ts";
import { addressesOf, WriteToThem } from "../../../mail/WriteToThem.tsx";
import { Await, Button, CopyButton, counted, Panel } from "../../../ui/index.ts";
import { RoundChooser, useRound } from "../picks/RoundChooser.tsx";
import { askPool, type Pool, type PoolProps } from "../pool.ts";
import { type Round, roundLabel, roundsOf } from "../tournament/rounds.ts";
import { currentRound } from "../tournament/schedule.ts";

/** A pick changes no view, so the list is read again this often. */
const REFRESH = 5000;
const AT_FIRST = 8;

const isOpen = ({ locked }: Fixture) => !locked;

/** For any round. */
export function YetToPick({ pool, book }: PoolProps & { book: AddressBook }) {
  const { rounds, round } = useRound(pool.view.matches, isOpen);
  if (!round || !isWanted(pool)) return null;
  return (
    <Panel title="Yet to pick">
      <RoundChooser rounds={rounds} round={round} />
      <Waiting pool={pool} round={round} book={book} />
    </Panel>
  );
}

/** For the round with the next deadline, whichever round the page below it shows. */
export function YetToPickNext({ pool }: PoolProps) {
  const round = currentRound(roundsOf(pool.view.matches), isOpen, pool.client.now());
  const book = useLoad(() => loadAddresses(pool), [pool.view.revision]).value;
  if (!round || !isWanted(pool)) return null;
  return (
    <Panel title={`Yet to pick: ${roundLabel(round.name)}`}>
      <Waiting pool={pool} round={round} book={book ?? new Map()} />
    </Panel>
  );
}

function isWanted({ view }: Pool): boolean {
  return view.entrants > 0 && view.matches.some(isOpen);
}

function Waiting({ pool, round, book }: PoolProps & { round: Round; book: AddressBook }) {
  const [all, setAll] = useState(false);
  const matches = round.matches.filter(isOpen).map(({ id }) => id);
  const reading = Math.floor(useNow(REFRESH) / REFRESH);
  const ask = () => askPool(pool, { type: "yet_to_pick", matches });
  return (
    <Await loaded={useLoad(ask, [JSON.stringify(matches), pool.view.entrants, reading])}>
      {({ members, total }) => {
        if (total === 0)
          return <p>{matches.length ? "Everyone has a pick or a default." : "This round has closed."}</p>;
        const shown = all ? members : members.slice(0, AT_FIRST);
        return (
          <>
            <ul class="waiting" aria-label="Yet to pick">
              {shown.map(({ member, name, missing }) => (
                <li key={member}>
                  {name} <span class="muted small">{`${missing} of ${matches.length} to go`}</span>
                </li>
              ))}
            </ul>
            <div class="row">
              {total > shown.length && <span class="muted">And {counted(total - shown.length, "other")}.</span>}
              {members.length > shown.length && (
                <Button size="small" onClick={() => setAll(true)}>
                  Show them
                </Button>
              )}
              <CopyButton size="small" text={members.map(({ name }) => name).join(", ")}>
                Copy the names
              </CopyButton>
              <WriteToThem room={pool} bcc={addressesOf(members, book)} />
            </div>
          </>
        );
      }}
    </Await>
  );
}
