// Tells a reader what recomputing a room's draws has found, and how to do the same without this page.

import "./report.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, counted, Empty, Notice, Panel, Table } from "../ui/index.ts";
import type { Audit, CheckedDraw } from "./audit.ts";

const AT_FIRST = 100;

interface Props {
  audit: Audit;
  /** What one draw is called, and several. */
  noun: [one: string, many: string];
  /** When, or how, the live seed is revealed. */
  whileSealed: ComponentChildren;
  /** The commitment to the live seed. */
  commitment: string;
  /** The same check on the command line. */
  command: string;
}

export function AuditReport({ audit, noun: [one, many], whileSealed, commitment, command }: Props) {
  const [shown, setShown] = useState(AT_FIRST);
  const count = ({ length }: unknown[]) => counted(length, one, many);
  const wrong = audit.draws.filter((draw) => draw.fault);
  const sound = audit.draws.filter((draw) => !draw.fault).reverse();
  const [right, sealed] = [sound.filter((draw) => draw.seed), sound.filter((draw) => !draw.seed)];

  return (
    <>
      {wrong.length > 0 || audit.faults.length > 0 ? (
        <Notice tone="bad">
          <b>The check failed.</b> {wrong.length > 0 && `${count(wrong)} did not recompute. `}
          {audit.faults.slice(0, 10).join(" ")}
        </Notice>
      ) : (
        right.length > 0 && (
          <Notice tone="good">
            <b>{count(right)} recomputed in this browser,</b> and every one matches.
          </Notice>
        )
      )}
      {sealed.length > 0 && (
        <Notice tone="warn">
          <div class="row spread">
            {count(sealed)} cannot be recomputed while the seed is secret. {whileSealed}
          </div>
        </Notice>
      )}
      {audit.draws.length === 0 ? (
        <Empty title={`No ${many} yet`} />
      ) : (
        <Panel>
          <Table label={`Checked ${many}`}>
            <thead>
              <tr>
                <th>Newest first</th>
                <th class="number">Verdict</th>
              </tr>
            </thead>
            <tbody>
              {[...wrong, ...sound].slice(0, shown).map((draw) => (
                <Row key={`${draw.proof.commitment} ${draw.proof.nonce}`} {...draw} />
              ))}
            </tbody>
          </Table>
          {audit.draws.length > shown && <Button onClick={() => setShown(shown * 4)}>Show more</Button>}
        </Panel>
      )}
      <Panel title="How this works">
        <p>
          Before any {one}, the server chooses a secret seed and publishes its SHA-256, the commitment. Each {one} is
          the HMAC-SHA256 of that seed with the moment of the player's click and a counter. Once the seed is revealed,
          anyone can work every result out again.
        </p>
        <p>
          That shows that no result was altered after the commitment. It does not stop someone who can read the server's
          database from foreseeing one.
        </p>
        <dl class="proof">
          <dt>Live commitment</dt>
          <dd>{commitment}</dd>
          <dt>To check elsewhere</dt>
          <dd>{command}</dd>
        </dl>
      </Panel>
    </>
  );
}

function Row({ label, proof, seed, fault }: CheckedDraw) {
  const [tone, verdict] = fault ? ["bad", "Wrong"] : seed ? ["good", "Matches"] : ["warn", "Sealed"];
  const facts = {
    Commitment: proof.commitment,
    Seed: seed ?? "still secret",
    Entropy: proof.entropy || "(empty)",
    Nonce: proof.nonce,
    Choice: `${proof.choice}, of 0 to ${proof.among - 1}`,
  };
  return (
    <tr>
      <td>
        <details open={!!fault}>
          <summary>{label}</summary>
          {fault && <p class="field-error">{fault}</p>}
          <dl class="proof">
            {Object.entries(facts).map(([name, value]) => [
              <dt key={name}>{name}</dt>,
              <dd key={`${name}=`}>{value}</dd>,
            ])}
          </dl>
        </details>
      </td>
      <td class="number">
        <span class={`badge tone-${tone}`}>{verdict}</span>
      </td>
    </tr>
  );
}
