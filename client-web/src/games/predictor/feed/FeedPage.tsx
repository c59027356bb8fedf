// The organiser's page for the results feed: how it is doing, and what it has left for them to decide.

import type { Feed } from "@parlour/client/wire/feed";
import type { Matches } from "@parlour/client/wire/import-latest";
import { useState } from "preact/hooks";
import { useLoad } from "../../../hooks/index.ts";
import { Await, ask, Button, counted, Notice, Panel, Time, toast } from "../../../ui/index.ts";
import type { PoolProps } from "../pool.ts";
import { MergeForm } from "../update/MergeForm.tsx";
import { FeedForm } from "./FeedForm.tsx";
import { loadFeed, TROUBLES } from "./source.ts";

export function FeedPage({ pool }: PoolProps) {
  const { feed_trouble, feed_waiting } = pool.you;
  const loaded = useLoad(() => loadFeed(pool), [pool.view.revision, feed_trouble, feed_waiting]);
  const [replacing, setReplacing] = useState(false);
  const [comparing, setComparing] = useState(false);

  function saved() {
    setReplacing(false);
    loaded.reload();
  }

  return (
    <Await loaded={loaded}>
      {(feed) =>
        !feed || replacing ? (
          <FeedForm pool={pool} onSaved={saved} onCancel={feed ? () => setReplacing(false) : undefined} />
        ) : (
          <>
            <Status
              pool={pool}
              feed={feed}
              reload={loaded.reload}
              onReplace={() => setReplacing(true)}
              onCompare={() => setComparing(true)}
            />
            {(comparing || (!!feed_waiting && !feed_trouble)) && (
              <Review pool={pool} feed={feed} onDone={() => setComparing(false)} />
            )}
          </>
        )
      }
    </Await>
  );
}

interface StatusProps extends PoolProps {
  feed: Feed;
  reload(): void;
  onReplace(): void;
  onCompare(): void;
}

function Status({ pool, feed, reload, onReplace, onCompare }: StatusProps) {
  const { host, competition, last, warnings, next_at } = feed;
  const { feed_trouble: trouble, feed_waiting: waiting } = pool.you;
  const path = `api/rooms/${pool.id}/feed`;

  async function refresh() {
    const { last } = await pool.client.http<Feed>(`${path}/refresh`, { method: "POST" });
    reload();
    toast(last?.ok ? "Fetched." : "It changed nothing. The reason is above.", last?.ok ? "good" : "bad");
  }

  async function remove() {
    const text = "What it has entered stays. From now on, results are yours to enter.";
    if (!(await ask({ title: "Stop following the feed?", text, confirm: "Stop", danger: true }))) return;
    await pool.client.http(path, { method: "DELETE" });
    reload();
  }

  return (
    <Panel title={`Results come from ${competition ?? host}`}>
      {trouble || last?.ok === false ? (
        <Notice tone="bad">
          {trouble && <p>{`${TROUBLES[trouble]} It changes nothing until it recovers.`}</p>}
          {last && !last.ok && (!trouble || trouble === "unreadable") && <p>{last.message}</p>}
        </Notice>
      ) : waiting ? (
        <Notice tone="warn">{`${counted(waiting, "change waits", "changes wait")} for you below.`}</Notice>
      ) : (
        <Notice tone="good">All is well. There is nothing for you to do.</Notice>
      )}
      <p class="muted">
        {last && (
          <>
            Last tried <Time at={last.at} />.{" "}
          </>
        )}
        Next at <Time at={next_at} />.
      </p>
      {warnings.length > 0 && (
        <details>
          <summary>{`${counted(warnings.length, "remark")} on how it was read`}</summary>
          <ul class="bulleted">
            {warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
      <div class="row">
        <Button onClick={refresh}>Fetch it now</Button>
        {trouble !== "unreadable" && (trouble || !waiting) && (
          <Button onClick={onCompare}>Compare it with the pool</Button>
        )}
        <Button onClick={onReplace}>Use another</Button>
        <Button kind="danger" onClick={remove}>
          Stop following it
        </Button>
      </div>
    </Panel>
  );
}

function Review({ pool, feed, onDone }: PoolProps & { feed: Feed; onDone(): void }) {
  const [names, setNames] = useState<Record<string, string>>({});
  const loaded = useLoad(() => pool.client.http<Matches>(`api/rooms/${pool.id}/feed/file`), [feed.last?.at]);
  return (
    <Await loaded={loaded}>
      {(file) => (
        <MergeForm
          key={JSON.stringify(file.matches)}
          pool={pool}
          file={file}
          fromFeed
          names={names}
          onNames={setNames}
          onDone={onDone}
        />
      )}
    </Await>
  );
}
