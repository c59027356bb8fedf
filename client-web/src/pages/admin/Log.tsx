// What administrators have done, here and on the command line, newest first.

import type { AdminAct } from "@parlour/client/wire/http";
import { useLoad } from "../../hooks/index.ts";
import { client } from "../../session/client.ts";
import { Await, Empty, Panel, Table, Time } from "../../ui/index.ts";

export function Log() {
  const loaded = useLoad(() => client.http<AdminAct[]>("api/admin/log"), []);
  return (
    <Panel>
      <Await loaded={loaded}>
        {(acts) =>
          acts.length === 0 ? (
            <Empty title="Nothing has been done yet" />
          ) : (
            <Table label="Administrators' acts">
              <thead>
                <tr>
                  <th>Act</th>
                  <th>On</th>
                  <th>By</th>
                  <th>When</th>
                </tr>
              </thead>
              <tbody>
                {acts.map(({ at, by, act, subject }) => (
                  <tr key={`${at} ${act} ${subject}`}>
                    <td>{act.replaceAll("_", " ")}</td>
                    <td>{subject}</td>
                    <td>{by}</td>
                    <td class="muted small">
                      <Time at={at} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </Table>
          )
        }
      </Await>
    </Panel>
  );
}
