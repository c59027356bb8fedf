// Logging in and signing up, which are one form.

import { useState } from "preact/hooks";
import { usePlayer, useStore } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { logIn } from "../../session/guests.ts";
import { navigate, pathAfterLogin, route } from "../../shell/router.ts";
import { Checkbox, Form, Notice, Page, Panel, TextField, toast } from "../../ui/index.ts";

export function Login() {
  const { query } = useStore(route);
  const player = usePlayer();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [visible, setVisible] = useState(false);
  const signingUp = query.has("new") && player?.guest !== false;
  const title = signingUp ? "Sign up" : "Log in";

  async function submit() {
    const account = await (signingUp ? client.register(name.trim(), password) : logIn(name.trim(), password));
    toast(`Welcome${signingUp ? "" : " back"}, ${account.name}.`);
    navigate(pathAfterLogin(), { replace: true });
  }

  const other = `login?${new URLSearchParams({ next: query.get("next") ?? "" })}${signingUp ? "" : "&new"}`;
  const lead = signingUp
    ? "You keep your games, get them on any device, and can climb the leaderboards."
    : "Games that you began here as a guest will still open in this browser.";

  return (
    <Page title={title} lead={lead} width="narrow">
      {player?.name && (
        <Notice>
          You are logged in as <bdi>{player.name}</bdi>.
        </Notice>
      )}
      <Panel>
        <Form submit={title} onSubmit={submit}>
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
        </Form>
      </Panel>
      {player?.guest !== false && (
        <p>
          {signingUp ? "Have an account? " : "New here? "}
          <a href={other + location.hash}>{signingUp ? "Log in" : "Create an account"}</a>
        </p>
      )}
      {!signingUp && <p class="muted small">Forgotten your password? Whoever runs this site can give you a new one.</p>}
    </Page>
  );
}
