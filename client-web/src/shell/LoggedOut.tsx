// Says why someone who did not ask to be logged out is now a guest. The server does not say why a token ended.

import { Button, LinkButton, Notice } from "../ui/index.ts";
import { loginPath } from "./router.ts";

export function LoggedOut({ name, onDismiss }: { name: string; onDismiss(): void }) {
  return (
    <div class="no-print" role="alert">
      <Notice
        tone="warn"
        action={
          <span class="row">
            <LinkButton size="small" href={loginPath()}>
              Log in again
            </LinkButton>
            <Button size="small" onClick={onDismiss}>
              Dismiss
            </Button>
          </span>
        }
      >
        You are no longer logged in as <bdi>{name}</bdi>. The password may have been changed, the account banned or
        deleted, or the login ended in another tab.
      </Notice>
    </div>
  );
}
