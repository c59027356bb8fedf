// What there is to win besides a place in the table: the pool and its prizes, each round, and the teams' race.

import type { RoundWon, TeamRow } from "@parlour/client/games/predictor-latest";
import { moneyOf } from "../../../pot/money.ts";
import { ordinal } from "../../../pot/terms.ts";
import { counted, LinkButton, Panel, Table } from "../../../ui/index.ts";
import { Crown } from "../Crown.tsx";
import { type PoolProps, pathTo } from "../pool.ts";
import { roundLabel } from "../tournament/rounds.ts";

/** The rest of the prizes are only in the table. */
const PAYOUTS = 12;

export function Winners({ pool }: PoolProps) {
  const { winners, payouts } = pool.view;
  if (winners.length === 0) return null;
  const names = new Intl.ListFormat("en-GB").format(winners.map(({ name }) => name));
  return (
    <section class="crowning felt stack" aria-label="The winner">
      <Crown />
      <h2>{`${names} ${winners.length > 1 ? "share" : "wins"} the pool`}</h2>
      {payouts.length > 0 && (
        <ul aria-label="Prizes">
          {payouts.slice(0, PAYOUTS).map(({ member, name, amount, prize }) => (
            <li key={`${member} ${prize}`}>
              <bdi>{name}</bdi> <b>{moneyOf(pool.view)(amount)}</b>{" "}
              <span class="muted">{prize === null ? "last" : ordinal(prize)}</span>
            </li>
          ))}
          {payouts.length > PAYOUTS && <li>and more in the table</li>}
        </ul>
      )}
      {pool.you.organiser && <LinkButton href={pathTo(pool, "organise/again")}>Run it again</LinkButton>}
    </section>
  );
}

export function Teams({ pool, teams }: PoolProps & { teams: TeamRow[] }) {
  if (teams.length === 0) return null;
  return (
    <Panel title="Teams">
      <Table label="Teams">
        <thead>
          <tr>
            <th class="rank">Rank</th>
            <th>Team</th>
            <th class="number">Members</th>
            <th class="number">Average</th>
          </tr>
        </thead>
        <tbody>
          {teams.map(({ team, rank, members, average }) => (
            <tr key={team} class={team === pool.you.team ? "mine" : undefined}>
              <td class="rank">
                <span class={average > 0 ? `medal medal-${rank}` : "medal"}>{rank}</span>
              </td>
              <th scope="row">{team}</th>
              <td class="number">{members}</td>
              <td class="number">
                <b>{average.toLocaleString(undefined, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

export function RoundWinners({ pool, rounds }: PoolProps & { rounds: RoundWon[] }) {
  if (rounds.length === 0) return null;
  return (
    <Panel title="Round winners" class="round-winners">
      <Table label="Round winners">
        <thead>
          <tr>
            <th>Round</th>
            <th>Won by</th>
            <th class="number">Points</th>
          </tr>
        </thead>
        <tbody>
          {rounds.toReversed().map(({ round, winners, shared_by, points }) => (
            <tr key={round} class={winners.some(({ member }) => member === pool.you.member) ? "mine" : undefined}>
              <th scope="row">
                <a href={pathTo(pool, "table", { round })}>{roundLabel(round)}</a>
              </th>
              <td>
                {winners.map(({ name }) => name).join(", ")}
                {shared_by > winners.length && ` and ${counted(shared_by - winners.length, "other")}`}
              </td>
              <td class="number">{points}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
