// The cloud save in the menu: logging in without leaving the app, and how the save stands.

import { useState } from "preact/hooks";
import { usePlayer, useStore } from "../../src/hooks/store.ts";
import { Credentials } from "../../src/pages/account/Credentials.tsx";
import { client } from "../../src/session/client.ts";
import { Button } from "../../src/ui/Button.tsx";
import { Checkbox } from "../../src/ui/Fields.tsx";
import { toast } from "../../src/ui/Messages.tsx";
import { Notice } from "../../src/ui/States.tsx";
import { Time } from "../../src/ui/Time.tsx";
import { cloudStatus, conflict, sync } from "../play/cloud.ts";

export function Cloud({ onChoose }: { onChoose(): void }) {
  const [player, status] = [usePlayer(), useStore(client.status)];
  const [{ savedAt, failure }, clash] = [useStore(cloudStatus), useStore(conflict)];
  if (!player || (status !== "online" && !player.guest)) {
    return <p class="muted">The server is out of reach. Play on: the cloud catches up when it is back.</p>;
  }
  if (player.guest) return <LogIn />;

  async function saveNow() {
    await sync();
    onChoose();
    if (!conflict.value && !cloudStatus.value.failure) toast("The cloud is up to date.");
  }

  async function logOut() {
    await sync();
    await client.logout();
  }

  return (
    <>
      <p>
        Logged in as <b>{player.name}</b>.{" "}
        {savedAt ? (
          <>
            Last saved <Time at={savedAt} />.
          </>
        ) : (
          "Nothing is saved yet."
        )}
      </p>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <div class="row">
        <Button kind="primary" disabled={savedAt === undefined} onClick={saveNow}>
          {clash ? "Choose a save" : "Save now"}
        </Button>
        <Button onClick={logOut}>Log out</Button>
      </div>
    </>
  );
}

function LogIn() {
  const [signingUp, setSigningUp] = useState(false);
  return (
    <details>
      <summary>Log in to play on any device</summary>
      <Credentials signingUp={signingUp}>
        <Checkbox label="I need a new account" value={signingUp} onChange={setSigningUp} />
      </Credentials>
    </details>
  );
}
