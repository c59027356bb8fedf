// Every runner with its odds, chance and information, and who drew it when.

import type { Runner, Struck, View } from "@parlour/client/games/sweepstake-latest";
import { useState } from "preact/hooks";
import { useStore } from "../../../hooks/index.ts";
import { ordinal } from "../../../pot/terms.ts";
import { formatTime, Select, Table } from "../../../ui/index.ts";
import { formatAsWritten, type OddsFormat, oddsFormat, percent, useOdds } from "../odds.ts";
import { infoOf, RunnerName, smallPrint } from "../RunnerName.tsx";
import { type Props, positions } from "../room.ts";
import { capital, wordsOf } from "../words.ts";

const ORDERS = {
  in: {
    label: "Still in first",
    rank: (runner: Runner, view: View) =>
      runner.withdrawn ? 1 : -(view.out_order.findIndex((together) => together.includes(runner.id)) + 1 || 1e9),
  },
  pot: { label: "By pot", rank: (runner: Runner) => (runner.pot ?? 0) - (runner.chance ?? 0) / 2 },
  listed: { label: "As listed", rank: () => 0 },
  chance: { label: "Favourites first", rank: (runner: Runner) => -(runner.chance ?? 0) },
  free: { label: "Free first", rank: (runner: Runner) => (runner.withdrawn ? 1e9 : runner.picks.length) },
  latest: { label: "Latest picks first", rank: (runner: Runner) => -(runner.picks.at(-1)?.at ?? 0) },
};
type Order = keyof typeof ORDERS;

const FORMATS = [
  { value: "fraction", label: "Odds as 25/1" },
  { value: "decimal", label: "Odds as 26.00" },
] as const;

const PICKED_AT = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** More holders than this are listed on one line, without their times. */
const DATED = 3;

const STRUCK = { removed: "member removed", redrawn: "drew again", refunded: "refunded" };

export function Field({ room: { view, you } }: Props) {
  const [chosen, setOrder] = useState<Order | null>(null);
  const words = wordsOf(view);
  const format = useStore(oddsFormat) ?? formatAsWritten(view.runners.find((runner) => runner.odds));
  const odds = useOdds();
  const best = Math.max(...view.runners.map((runner) => runner.chance ?? 0));
  const finishes = finishesOf(view);
  const unused: Partial<Record<Order, boolean>> = {
    in: view.out_order.length === 0,
    pot: view.pots < 2,
    chance: best === 0,
  };
  const orders = (Object.keys(ORDERS) as Order[]).filter((order) => !unused[order]);
  const order = orders.find((order) => order === chosen) ?? orders[0] ?? "listed";
  const { rank } = ORDERS[order];

  return (
    <>
      <div class="row spread">
        <h2>{capital(words.field)}</h2>
        <div class="field-options no-print">
          <Select<Order>
            label="Order"
            hideLabel
            options={orders.map((value) => ({ value, label: ORDERS[value].label }))}
            value={order}
            onChange={setOrder}
          />
          {best > 0 && (
            <Select<OddsFormat>
              label="Odds"
              hideLabel
              options={FORMATS}
              value={format}
              onChange={(it) => oddsFormat.set(it)}
            />
          )}
        </div>
      </div>
      <Table label={capital(words.field)}>
        <thead>
          <tr>
            <th>{capital(words.one)}</th>
            {best > 0 && <th class="number">Odds</th>}
            <th class="holders">Drawn by</th>
          </tr>
        </thead>
        <tbody>
          {[...view.runners]
            .sort((one, other) => rank(one, view) - rank(other, view))
            .map((runner) => (
              <tr key={runner.id} class={you.runners.includes(runner.id) ? "mine" : undefined}>
                <th scope="row">
                  <RunnerName view={view} runner={runner}>
                    {finishes.has(runner.id) && <span class="badge tone-good place">{finishes.get(runner.id)}</span>}{" "}
                    {smallPrint(runner, infoOf(runner))}
                  </RunnerName>
                </th>
                {best > 0 && (
                  <td class="number">
                    {odds(runner)}
                    {runner.chance !== null && !runner.out && (
                      <small class="chance" style={{ "--share": runner.chance / best }}>
                        {percent(runner.chance)} <span class="chance-word">chance</span>
                      </small>
                    )}
                  </td>
                )}
                <td class="holders">
                  <Holders view={view} runner={runner} struck={view.struck.filter((it) => it.runner === runner.id)} />
                </td>
              </tr>
            ))}
        </tbody>
      </Table>
    </>
  );
}

function Holders({ view, runner, struck }: { view: View; runner: Runner; struck: Struck[] }) {
  const reserve = view.runners[runner.replaced_by ?? -1];
  return (
    <>
      {runner.picks.map(({ name, at }, index) =>
        runner.picks.length > DATED ? (
          <span key={index}>
            {index > 0 && ", "}
            <bdi title={formatTime(at)}>{name}</bdi>
          </span>
        ) : (
          <p key={index} class="holder">
            <bdi>{name}</bdi>
            <small title={formatTime(at)}>{PICKED_AT.format(at)}</small>
          </p>
        ),
      )}
      {runner.withdrawn && <span class="badge tone-bad">{wordsOf(view).withdrawn}</span>}
      {reserve && <small>Replaced by {reserve.name}</small>}
      {!runner.withdrawn && runner.picks.length === 0 && (
        <span class={view.phase === "open" ? "badge" : "muted"}>{view.phase === "open" ? "Free" : "Nobody"}</span>
      )}
      {struck.map(({ name, why }, index) => (
        <small key={index}>
          <s>{name}</s> ({STRUCK[why]})
        </small>
      ))}
    </>
  );
}

function finishesOf({ result }: View): Map<number, string> {
  const places = result?.places ?? [];
  return new Map(
    positions(places).flatMap((position, index) => (places[index] ?? []).map((id) => [id, ordinal(position)] as const)),
  );
}
