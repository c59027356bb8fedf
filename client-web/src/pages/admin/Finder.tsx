// A search box over one of the administrator's lists.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { route } from "../../shell/router.ts";
import { Await, Empty, Panel, TextField } from "../../ui/index.ts";

interface Props<Item> {
  list: "rooms" | "accounts";
  label: string;
  hint: string;
  children(items: Item[], reload: () => void): ComponentChildren;
}

const TYPING_PAUSE = 200;
/** The most that the server gives for one search. */
const MOST_FOUND = 100;

export function Finder<Item>({ list, label, hint, children }: Props<Item>) {
  const [typed, setTyped] = useState(route.value.query.get("q") ?? "");
  const [q, setQ] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  const loaded = useLoad(() => client.http<Item[]>(`api/admin/${list}?${new URLSearchParams({ q })}`), [q]);

  return (
    <Panel>
      <TextField type="search" label={label} hint={hint} value={typed} onChange={setTyped} />
      <Await loaded={loaded}>
        {(items) =>
          items.length > 0 ? (
            children(items, loaded.reload)
          ) : (
            <Empty title={q ? `No ${list} match` : `No ${list} yet`} />
          )
        }
      </Await>
      {loaded.value?.length === MOST_FOUND && (
        <p class="muted">Only {MOST_FOUND} are shown. Search to find the others.</p>
      )}
    </Panel>
  );
}
