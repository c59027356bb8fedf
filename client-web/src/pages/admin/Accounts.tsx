// Finds accounts, and bans, renames, promotes, resets or deletes them.

import type { Account, AccountChange, AccountChanged } from "@parlour/client/wire/http";
import { useState } from "preact/hooks";
import { erasedWithAccount } from "../../games/cards.ts";
import { usePlayer } from "../../hooks/index.ts";
import { isBotAccount } from "../../session/bot-account.ts";
import { client } from "../../session/client.ts";
import { BotMark } from "../../ui/BotMark.tsx";
import { ask, Button, CopyButton, Dialog, Form, Notice, TextField, Time, toast } from "../../ui/index.ts";
import { Finder } from "./Finder.tsx";

export function Accounts() {
  const [managed, setManaged] = useState<Account | null>(null);
  return (
    <Finder<Account> list="accounts" label="Find an account" hint="By its name or its id.">
      {(accounts, reload) => (
        <>
          <ul class="entries" aria-label="Accounts">
            {accounts.map((account) => (
              <li key={account.id}>
                <div>
                  <bdi>{account.name}</bdi> <BotMark player={account.id} />{" "}
                  {account.admin && <span class="badge">administrator</span>}{" "}
                  {account.banned && <span class="badge tone-bad">banned</span>}
                  <p class="muted small">
                    Signed up <Time at={account.created_at} />
                  </p>
                </div>
                <Button size="small" aria-label={`Manage ${account.name}`} onClick={() => setManaged(account)}>
                  Manage
                </Button>
              </li>
            ))}
          </ul>
          {managed && <Manage account={managed} onChanged={reload} onClose={() => setManaged(null)} />}
        </>
      )}
    </Finder>
  );
}

function Manage({ account, onChanged, onClose }: { account: Account; onChanged(): void; onClose(): void }) {
  const [name, setName] = useState(account.name);
  const [password, setPassword] = useState<string | null>(null);
  const own = usePlayer()?.id === account.id;
  const send = (json: AccountChange) => client.http<AccountChanged>(`api/admin/accounts/${account.id}`, { json });

  async function change(json: AccountChange, done: string) {
    await send(json);
    onChanged();
    onClose();
    toast(`${account.name} ${done}.`);
  }

  async function reset() {
    const text = "The old one stops working, and the account is logged out everywhere.";
    if (await ask({ title: `Give ${account.name} a new password?`, text, confirm: "Reset it" })) {
      setPassword((await send({ type: "reset_password" })).password);
    }
  }

  async function remove() {
    const text = `This cannot be undone. Its ${erasedWithAccount()} are erased. Its other games stay, under a neutral name.`;
    if (await ask({ title: `Delete ${account.name}?`, text, confirm: "Delete for good", danger: true })) {
      await change({ type: "delete" }, "is deleted");
    }
  }

  const ban = () =>
    account.banned ? change({ type: "unban" }, "may play again") : change({ type: "ban" }, "is banned");
  const promote = () =>
    account.admin
      ? change({ type: "demote" }, "is no longer an administrator")
      : change({ type: "promote" }, "is an administrator");

  return (
    <Dialog title={account.name} onClose={onClose}>
      <Form submit="Rename" onSubmit={() => change({ type: "rename", name }, `is now ${name}`)}>
        <TextField label="Name" value={name} onChange={setName} autocomplete="off" required />
      </Form>
      {own ? (
        <Notice>This is your own account. Its password and its deletion are on your account page.</Notice>
      ) : (
        <div class="columns admin-powers">
          {!isBotAccount(account.id) && (
            <>
              <Button onClick={reset}>Reset password</Button>
              <Button onClick={promote}>{account.admin ? "Remove as administrator" : "Make administrator"}</Button>
            </>
          )}
          <Button kind={account.banned ? "plain" : "danger"} onClick={ban}>
            {account.banned ? "Lift the ban" : "Ban"}
          </Button>
          <Button kind="danger" onClick={remove}>
            Delete
          </Button>
        </div>
      )}
      <div aria-live="polite">
        {password && (
          <Notice tone="good" action={<CopyButton text={password} size="small" />}>
            The new password, shown only now: <code>{password}</code>
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
