// Opens a pool: from the organiser's own draw, or as a sample with one click.

import "../organise/organise.css";
import { useLoad, useStore } from "../../../hooks/index.ts";
import { navigate, route } from "../../../shell/router.ts";
import { Failure, Loading, Page } from "../../../ui/index.ts";
import { pathTo } from "../pool.ts";
import { NewPool } from "./NewPool.tsx";
import { openSample } from "./sample.ts";

export function Start() {
  return useStore(route).query.has("sample") ? <Sample /> : <NewPool />;
}

function Sample() {
  const opening = useLoad(async () => navigate(pathTo({ id: await openSample() }), { replace: true }), []);
  return (
    <Page title="A sample pool" width="medium">
      {opening.error ? <Failure error={opening.error} retry={opening.reload} /> : <Loading label="Making the draw…" />}
    </Page>
  );
}
