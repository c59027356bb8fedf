// What administrators have done, here and on the command line, newest first.

import type { AdminAct } from "@parlour/client/wire/http";
import { useLoad } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { Await, Empty, Panel, Time } from "../../ui/index.ts";

export function Log() {
  const loaded = useLoad(() => client.http<AdminAct[]>("api/admin/log"), []);
  return (
    <Panel>
      <Await loaded={loaded}>
        {(acts) =>
          acts.length === 0 ? (
            <Empty title="Nothing has been done yet" />
          ) : (
            <ol class="entries" aria-label="Administrators' acts">
              {acts.map(({ at, by, act, subject }) => (
                <li key={`${at} ${act} ${subject}`}>
                  <div>
                    <span class="badge">{act.replaceAll("_", " ")}</span> {subject}
                    <p class="muted small">
                      By <bdi>{by}</bdi> · <Time at={at} />
                    </p>
                  </div>
                </li>
              ))}
            </ol>
          )
        }
      </Await>
    </Panel>
  );
}
