// A pool at a glance: the viewer's points, the next deadline and who has won. It also reads out each new result.

import type { Fixture } from "@parlour/client/games/predictor-latest";
import { useEffect, useRef } from "preact/hooks";
import { announce, Countdown, counted, Icon } from "../../ui/index.ts";
import { Crown } from "./Crown.tsx";
import type { PoolProps } from "./pool.ts";
import { matchLabel } from "./tournament/rounds.ts";
import { formatResult } from "./tournament/scores.ts";
import "./scoreline.css";

const NAMED = 3;

export function Scoreline({ pool: { view, you } }: PoolProps) {
  useResultAnnouncements(view.matches);
  const played = view.matches.filter(({ result }) => result).length;
  return (
    <dl class="scoreline felt">
      {view.winners.length > 0 && (
        <div class="scoreline-champion">
          <dt>{view.winners.length > 1 ? "Pool winners" : "Pool winner"}</dt>
          <dd>
            <Crown />{" "}
            {view.winners
              .slice(0, NAMED)
              .map(({ name }) => name)
              .join(", ")}
            {view.winners.length > NAMED && " and others"}
          </dd>
        </div>
      )}
      {view.champion && (
        <div class="scoreline-champion">
          <dt>Champion</dt>
          <dd>
            <Icon name="trophy" /> {view.champion}
          </dd>
        </div>
      )}
      <div>
        <dt>{you.member === null ? "Members" : "Your points"}</dt>
        <dd>
          <span key={you.points} class="fresh">
            {(you.member === null ? view.entrants : you.points).toLocaleString()}
          </span>
        </dd>
      </div>
      <div class={view.locks_at === null ? undefined : "scoreline-optional"}>
        <dt>Played</dt>
        <dd>{`${played}/${view.matches.length}`}</dd>
      </div>
      {view.locks_at !== null && (
        <div>
          <dt>Next deadline</dt>
          <dd>
            <Countdown to={view.locks_at} />
          </dd>
        </div>
      )}
    </dl>
  );
}

function useResultAnnouncements(matches: Fixture[]): void {
  const heard = useRef<Map<string, string>>(null);
  useEffect(() => {
    const results = matches.flatMap((match) => (match.result ? [{ match, text: formatResult(match.result) }] : []));
    const [news, ...more] = results.filter(({ match, text }) => heard.current && heard.current.get(match.id) !== text);
    heard.current = new Map(results.map(({ match, text }) => [match.id, text]));
    if (!news) return;
    const rest = more.length ? `, and ${counted(more.length, "more result")}` : "";
    announce(`${matchLabel(news.match, matches)}: ${news.text}${rest}.`);
  }, [matches]);
}
