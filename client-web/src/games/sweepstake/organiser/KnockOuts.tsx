// Marking who is knocked out, round by round, and bringing back any who are not.

import { useDraft } from "../../../hooks/draft.ts";
import { Button, Form, LinkButton, Notice, Panel, toast } from "../../../ui/index.ts";
import { RunnerName } from "../RunnerName.tsx";
import { namesOf, type Props, stillIn } from "../room.ts";
import { wordsOf } from "../words.ts";
import { Closing } from "./Closing.tsx";
import { Contradiction } from "./Contradiction.tsx";
import { RunnerTicks } from "./RunnerTicks.tsx";
import { review } from "./review.ts";

export function KnockOuts({ room }: Props) {
  const { view } = room;
  const words = wordsOf(view);
  if (view.phase === "open") return <Closing room={room} />;
  if (view.phase === "void") return <Notice>The {words.event} has been called off.</Notice>;
  return (
    <>
      {view.proposed && !view.result ? (
        <Notice
          tone="good"
          action={
            <LinkButton kind="primary" href={`r/${room.id}/organise/result`}>
              Check it and pay out
            </LinkButton>
          }
        >
          The order of going out gives a result.
        </Notice>
      ) : null}
      <Contradiction room={room} />
      {stillIn(view).length > 1 && <StillIn room={room} />}
      {view.out_order.length > 0 && <Out room={room} />}
    </>
  );
}

function StillIn({ room }: Props) {
  const { view } = room;
  const words = wordsOf(view);
  const left = stillIn(view);
  const [draft, setTicked, clear] = useDraft<number[]>(`${room.id}:out`, []);
  // Another device may have knocked some of them out.
  const ticked = left.map(({ id }) => id).filter((id) => draft.includes(id));
  const others = left.map(({ id }) => id).filter((id) => !ticked.includes(id));

  async function knockOut() {
    if (others.length === 0) throw new Error(`That would leave no winner. Untick the ${words.one} that is still in.`);
    const text = `${namesOf(view, ticked)}. That leaves ${words.count(others.length)} in.`;
    const question = { title: `Knock out ${words.count(ticked.length)}?`, text, confirm: "Knock out", always: true };
    if (!(await review(room, { type: "set_out", runners: ticked, out: true }, question))) return;
    clear();
    toast(`${words.count(others.length)} still in.`);
  }

  return (
    <Panel title={`Still in (${left.length})`}>
      <p class="muted">
        Those that you knock out together share a place. To tell third from fourth, knock out the fourth first.
      </p>
      <Form
        submit={ticked.length > 0 ? `Knock out ${words.count(ticked.length)}` : "Knock out"}
        disabled={ticked.length === 0}
        onSubmit={knockOut}
        actions={ticked.length > 0 && <Button onClick={() => setTicked(others)}>Tick the others instead</Button>}
      >
        <RunnerTicks label="Who has gone out?" view={view} runners={left} value={ticked} onChange={setTicked} />
      </Form>
    </Panel>
  );
}

function Out({ room }: Props) {
  const { view } = room;

  async function bringBack(runners: number[]) {
    const text = `${namesOf(view, runners)}.${view.result ? " The result stays as it is until you correct it." : ""}`;
    const question = {
      title: `Bring back ${wordsOf(view).count(runners.length)}?`,
      text,
      confirm: "Bring back",
      always: true,
    };
    await review(room, { type: "set_out", runners, out: false }, question);
  }

  return (
    <Panel title={`Out (${view.out_order.flat().length}), latest first`}>
      {view.out_order.toReversed().map((together) => (
        <div key={together.join()} class="stack went-out">
          <ul class="ticks">
            {together
              .flatMap((id) => view.runners[id] ?? [])
              .map((runner) => (
                <li key={runner.id}>
                  <RunnerName view={view} runner={runner} />
                  <Button
                    size="small"
                    kind="quiet"
                    aria-label={`Bring back ${runner.name}`}
                    onClick={() => bringBack([runner.id])}
                  >
                    Bring back
                  </Button>
                </li>
              ))}
          </ul>
          {together.length > 1 && (
            <div>
              <Button size="small" onClick={() => bringBack(together)}>
                Bring back these {together.length}
              </Button>
            </div>
          )}
        </div>
      ))}
    </Panel>
  );
}
