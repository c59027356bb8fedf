// The cloud save in the menu: logging in without leaving the app, and how the save stands.

import { useState } from "preact/hooks";
import { usePlayer, useStore } from "../../src/hooks/store.ts";
import { client } from "../../src/session/client.ts";
import { logIn } from "../../src/session/guests.ts";
import { Button } from "../../src/ui/Button.tsx";
import { Checkbox, TextField } from "../../src/ui/Fields.tsx";
import { Form } from "../../src/ui/Form.tsx";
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
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [isNew, setNew] = useState(false);
  const submit = () => (isNew ? client.register(name, password) : logIn(name, password));
  return (
    <details>
      <summary>Log in to play on any device</summary>
      <Form submit={isNew ? "Sign up" : "Log in"} onSubmit={submit}>
        <TextField
          label="Name"
          value={name}
          onChange={setName}
          autocomplete="username"
          autocapitalize="none"
          required
        />
        <TextField
          label="Password"
          type="password"
          value={password}
          onChange={setPassword}
          autocomplete={isNew ? "new-password" : "current-password"}
          required
        />
        <Checkbox label="I need a new account" value={isNew} onChange={setNew} />
      </Form>
    </details>
  );
}
