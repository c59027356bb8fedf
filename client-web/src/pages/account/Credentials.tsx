// The form that logs in or signs up, on the site's own page and in Code Clicker's menu.

import type { Player } from "@parlour/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { client } from "../../session/client.ts";
import { logIn } from "../../session/guests.ts";
import { Checkbox, TextField } from "../../ui/Fields.tsx";
import { Form } from "../../ui/Form.tsx";

interface Props {
  signingUp: boolean;
  onDone?(account: Player): void;
  /** Further fields. */
  children?: ComponentChildren;
}

export function Credentials({ signingUp, onDone, children }: Props) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [visible, setVisible] = useState(false);

  async function submit() {
    const account = await (signingUp ? client.register(name.trim(), password) : logIn(name.trim(), password));
    onDone?.(account);
  }

  return (
    <Form submit={signingUp ? "Sign up" : "Log in"} onSubmit={submit}>
      <TextField
        label="Name"
        hint={signingUp && "3 to 32 characters. Other players see it."}
        value={name}
        onChange={setName}
        autocomplete="username"
        autocapitalize="none"
        required
      />
      <TextField
        label="Password"
        hint={signingUp && "At least 8 characters."}
        type={visible ? "text" : "password"}
        value={password}
        onChange={setPassword}
        autocomplete={signingUp ? "new-password" : "current-password"}
        autocapitalize="none"
        required
      />
      <Checkbox label="Show what I type" value={visible} onChange={setVisible} />
      {children}
    </Form>
  );
}
