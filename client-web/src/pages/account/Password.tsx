// The form that changes an account's password.

import type { PasswordChange } from "@parlour/client/wire/http";
import { useState } from "preact/hooks";
import { client } from "../../session/client.ts";
import { Form, Panel, TextField, toast } from "../../ui/index.ts";

export function Password() {
  const [password, setPassword] = useState("");
  const [next, setNext] = useState("");

  async function change() {
    const json: PasswordChange = { password, new_password: next };
    await client.http("api/me/password", { method: "PUT", json });
    setPassword("");
    setNext("");
    toast("Your password is changed, and your other devices are logged out.");
  }

  return (
    <Panel title="Password">
      <Form submit="Change password" onSubmit={change}>
        <TextField
          label="Current password"
          type="password"
          value={password}
          onChange={setPassword}
          autocomplete="current-password"
          required
        />
        <TextField
          label="New password"
          hint="At least 8 characters. Your other devices will be logged out."
          type="password"
          value={next}
          onChange={setNext}
          autocomplete="new-password"
          required
        />
      </Form>
    </Panel>
  );
}
