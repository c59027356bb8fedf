// The page for an address that leads nowhere.

import { LinkButton, Page } from "../ui/index.ts";

export function NotFound({ title = "There is no such page", lead = "Check that the whole link was copied." }) {
  return (
    <Page title={title} lead={lead} width="medium">
      <div>
        <LinkButton kind="primary" href="./">
          See the games
        </LinkButton>
      </div>
    </Page>
  );
}
