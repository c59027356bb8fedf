// A player's own page: their record, their password, their data, their address and their bots.

import type { Profile } from "@parlour/client/wire/http";
import { useLoad } from "../../hooks/index.ts";
import { Records } from "../../players/Records.tsx";
import { client } from "../../session/client.ts";
import { leaveAccount } from "../../shell/LoggedOutBanner.tsx";
import { mayLogOut } from "../../shell/log-out.ts";
import { navigate } from "../../shell/router.ts";
import { Await, Button, LinkButton, Page, Panel, Time, toast } from "../../ui/index.ts";
import { AccountOnly } from "./AccountOnly.tsx";
import { Address } from "./Address.tsx";
import { Bots } from "./Bots.tsx";
import { Data } from "./Data.tsx";
import { Password } from "./Password.tsx";

export function Account() {
  async function logOut() {
    if (!(await mayLogOut())) return;
    await leaveAccount(() => client.logout());
    navigate("");
    toast("You are logged out.");
  }

  return (
    <AccountOnly title="Your account">
      {({ id, name, admin, created_at }) => (
        <Page
          title={name}
          tabTitle="Your account"
          lead={
            <>
              Here since <Time at={created_at} />
            </>
          }
          width="medium"
          actions={
            <>
              {admin && <LinkButton href="admin">Administration</LinkButton>}
              <Button onClick={logOut}>Log out</Button>
            </>
          }
        >
          <OwnRecord id={id} />
          <div class="columns">
            <Password />
            <Data admin={admin} />
          </div>
          <Address />
          <Bots />
        </Page>
      )}
    </AccountOnly>
  );
}

function OwnRecord({ id }: { id: string }) {
  const loaded = useLoad(() => client.http<Profile>(`api/players/${id}`), [id]);
  return (
    <Panel title="Your record" actions={<a href={`players/${id}`}>Your ratings and public page</a>}>
      <Await loaded={loaded}>{({ records }) => <Records records={records} />}</Await>
    </Panel>
  );
}
