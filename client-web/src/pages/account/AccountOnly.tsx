// Shows a page to accounts, and asks a guest to log in.

import type { Account } from "@parlour/client/wire/http";
import type { ComponentChildren } from "preact";
import { useLoad, usePlayer } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { loginPath } from "../../shell/router.ts";
import { AwaitPage } from "../../ui/AwaitPage.tsx";
import { LinkButton, Loading, Page } from "../../ui/index.ts";

interface Props {
  title: string;
  children(account: Account): ComponentChildren;
}

export function AccountOnly({ title, children }: Props) {
  const player = usePlayer();
  if (!player) return <Loading page />;
  if (!player.guest)
    return (
      <WithAccount key={player.id} title={title}>
        {children}
      </WithAccount>
    );
  return (
    <Page title={title} lead="You are playing as a guest. This page needs an account." width="medium">
      <div class="row">
        <LinkButton kind="primary" href={loginPath()}>
          Log in
        </LinkButton>
        <LinkButton href={loginPath({ signUp: true })}>Create an account</LinkButton>
      </div>
    </Page>
  );
}

function WithAccount({ title, children }: Props) {
  const loaded = useLoad(() => client.http<Account>("api/me"), [usePlayer()?.name]);
  return (
    <AwaitPage loaded={loaded} failed={title}>
      {children}
    </AwaitPage>
  );
}
