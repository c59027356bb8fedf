// A leaderboard that moves as scores change: the leaders, then the viewer among their neighbours.

import type { Client, Standing } from "@parlour/client";
import { useRef } from "preact/hooks";
import { useBoard } from "../hooks/live.ts";
import { BotMark } from "./BotMark.tsx";
import { PlayerLink } from "./PlayerLink.tsx";
import { Empty, Failure, Loading } from "./States.tsx";
import { Table } from "./Table.tsx";

export interface Look {
  label?: string;
  /** The heading of the scores. */
  heading?: string;
  format?: (score: number) => string;
  /** Names lead to their players' pages. */
  linked?: boolean;
}

interface Props extends Look {
  board: string;
  top?: number;
  around?: number;
  /** For a room's own board, the room's client. */
  client?: Client;
  /** Holds the board as it stands, so as not to give a result away. */
  paused?: boolean;
}

const identity = ({ player, member, name }: Standing) => player ?? member ?? name;

export function LiveBoard({ board: name, top, around, client, paused, ...look }: Props) {
  const live = useBoard(name, { top, around, client });
  const shown = useRef(live);
  if (!paused) shown.current = live;
  const { board, error } = shown.current;
  if (error) return <Failure error={error} />;
  if (!board) return <Loading />;
  if (board.top.length === 0) return <Empty title="Nobody is on the board yet" />;

  const leaders = new Set(board.top.map(identity));
  const below = board.around.filter((standing) => !leaders.has(identity(standing)));
  const adjoining = below.length < board.around.length || below[0]?.rank === board.top.length + 1;
  return <Standings groups={adjoining ? [[...board.top, ...below]] : [board.top, below]} you={board.you} {...look} />;
}

/** A rule between groups marks the places left out. */
export function Standings(props: Look & { groups: Standing[][]; you?: Standing | null }) {
  const { groups, you, label = "Leaderboard", heading = "Score", format = (score) => score.toLocaleString() } = props;
  const mine = (standing: Standing) => !!you && identity(standing) === identity(you);
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th>Name</th>
          <th class="number">{heading}</th>
        </tr>
      </thead>
      {groups.map((group, index) => (
        <tbody key={index}>
          {group.map((standing) => (
            <tr key={identity(standing)} class={mine(standing) ? "mine" : undefined}>
              <td class="rank">
                <span class={`medal medal-${standing.rank}`}>{standing.rank}</span>
              </td>
              <th scope="row">
                <Name standing={standing} linked={props.linked} /> {mine(standing) && <span class="badge">you</span>}
              </th>
              <td class="number">
                <b key={standing.score} class="fresh">
                  {format(standing.score)}
                </b>
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </Table>
  );
}

function Name({ standing: { player, name }, linked }: { standing: Standing; linked?: boolean }) {
  if (linked) return <PlayerLink player={player} name={name} />;
  return (
    <>
      <bdi>{name}</bdi> <BotMark player={player} />
    </>
  );
}
