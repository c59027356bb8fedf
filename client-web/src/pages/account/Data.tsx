// Downloading an account's data, and deleting the account.

import type { AccountDeletion, Account as Listed } from "@parlour/client/wire/http";
import { useState } from "preact/hooks";
import { erasedWithAccount } from "../../games/cards.ts";
import { useLoad } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { leaveAccount } from "../../shell/LoggedOutBanner.tsx";
import { navigate } from "../../shell/router.ts";
import { Button, Dialog, download, Failure, Form, Notice, Panel, TextField, toast } from "../../ui/index.ts";

export function Data({ admin }: { admin: boolean }) {
  const [deleting, setDeleting] = useState(false);
  const save = async () => download("parlour-account.json", await (await client.fetch("api/me/export")).blob());
  return (
    <Panel title="Your data">
      <p class="muted">Take a copy of what this site holds about your account, or delete the account for good.</p>
      <div class="row">
        <Button icon="download" onClick={save}>
          Download my data
        </Button>
        <Button kind="danger" onClick={() => setDeleting(true)}>
          Delete my account…
        </Button>
      </div>
      {deleting && <Deletion admin={admin} onClose={() => setDeleting(false)} />}
    </Panel>
  );
}

function Deletion({ admin, onClose }: { admin: boolean; onClose(): void }) {
  const [password, setPassword] = useState("");
  const admins = useLoad(async () => (admin ? client.http<Listed[]>("api/admin/accounts?admins=true") : []), []);
  const onlyAdmin = admins.value?.filter(({ banned }) => !banned).length === 1;

  async function remove() {
    await leaveAccount(() => client.http("api/me", { method: "DELETE", json: { password } satisfies AccountDeletion }));
    navigate("");
    toast("Your account is deleted.");
  }

  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <p>
        This cannot be undone. Your {erasedWithAccount()} are erased, any bots of yours are deleted, and you leave the
        leaderboards. Your other games stay, under a neutral name.
      </p>
      {!!admins.error && <Failure error={admins.error} retry={admins.reload} />}
      {onlyAdmin && (
        <Notice tone="warn">
          You are this site's only administrator. Make someone else one first, or it will take the command{" "}
          <code>parlour user promote</code>, on the server, to appoint another.
        </Notice>
      )}
      <Form
        submit="Delete for good"
        danger
        disabled={admin && !admins.value}
        onSubmit={remove}
        actions={<Button onClick={onClose}>Cancel</Button>}
      >
        <TextField
          label="Your password"
          type="password"
          value={password}
          onChange={setPassword}
          autocomplete="current-password"
          required
        />
      </Form>
    </Dialog>
  );
}
