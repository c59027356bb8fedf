// Tells the organiser, on any page, of what the pool cannot do without them.

import { counted, LinkButton, Notice } from "../../../ui/index.ts";
import { TROUBLES } from "../feed/source.ts";
import { awaitsSettling, type PoolProps, pathTo } from "../pool.ts";

/** `tool` is the organiser's page that is open, if any. What that page deals with is left out. */
export function Attention({ pool, tool }: PoolProps & { tool?: string }) {
  const { feed_trouble, feed_waiting } = pool.you;
  const places = pool.view.undecided.length;
  const waiting =
    feed_waiting &&
    `${counted(feed_waiting, "change")} from the results feed ${feed_waiting > 1 ? "wait" : "waits"} for you.`;
  const needs = [
    { page: "feed", label: "See the feed", text: feed_trouble ? TROUBLES[feed_trouble] : waiting },
    {
      page: "matches",
      label: "Decide",
      text: places && `The groups leave ${counted(places, "place")} for you to fill.`,
    },
    {
      page: "questions",
      label: "Settle them",
      text: awaitsSettling(pool.view) && "The pool ends when you have settled its bonus questions.",
    },
  ];
  return needs
    .filter(({ page, text }) => text && page !== tool)
    .map(({ page, label, text }) => (
      <Notice
        key={page}
        tone="warn"
        action={
          <LinkButton size="small" href={pathTo(pool, `organise/${page}`)}>
            {label}
          </LinkButton>
        }
      >
        {text}
      </Notice>
    ));
}
