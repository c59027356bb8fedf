// Any member's picks for the locked matches, and how they have ranked.

import "./table.css";
import { useLoad, useStore } from "../../../hooks/index.ts";
import { route } from "../../../shell/router.ts";
import { Await, Empty, Panel } from "../../../ui/index.ts";
import { Answer } from "../bonus/Answer.tsx";
import { LockedCard, useLockedPicks } from "../picks/LockedCard.tsx";
import { RoundChooser, useRound } from "../picks/RoundChooser.tsx";
import { askPool, formatPoints, own, type PoolProps, type Sheet } from "../pool.ts";
import { RankChart } from "./RankChart.tsx";

export function MemberPage({ pool }: PoolProps) {
  const member = Number(useStore(route).query.get("id")) || 0;
  return (
    <Await loaded={useLockedPicks(pool, member)}>{(sheet) => sheet && <Member pool={pool} sheet={sheet} />}</Await>
  );
}

function Member({ pool, sheet }: PoolProps & { sheet: Sheet }) {
  const { member, name, points, picks } = sheet;
  const you = pool.you.member;
  const members = you === null || you === member ? [member] : [member, you];
  const standings = useLoad(() => askPool(pool, { type: "standings", members }), [sheet]).value;
  const rank = standings?.members[0]?.rank;
  const { rounds, round } = useRound(
    pool.view.matches.filter(({ locked }) => locked),
    ({ result }) => !result,
  );
  return (
    <>
      <Panel title={name}>
        <p class="muted">{`${formatPoints(points)}${rank ? `, ranked ${rank} of ${pool.view.entrants}` : ""}.`}</p>
        {standings && <RankChart {...standings} focus={member} />}
      </Panel>
      <Answers pool={pool} answers={sheet.answers} />
      {round ? (
        <section class="stack" aria-label="Their picks">
          <RoundChooser rounds={rounds} round={round} />
          <ul class="matches">
            {round.matches.map((match) => (
              <LockedCard
                key={match.id}
                pool={pool}
                match={match}
                whose={member === you ? "Your" : "Their"}
                pick={own(picks, match.id)}
                joker={sheet.jokers.includes(match.id)}
              />
            ))}
          </ul>
        </section>
      ) : (
        <Empty title="Nothing to see yet">Picks are secret until their deadline.</Empty>
      )}
    </>
  );
}

function Answers({ pool, answers }: PoolProps & Pick<Sheet, "answers">) {
  const answered = pool.view.questions.filter(({ id }) => own(answers, id) !== undefined);
  if (answered.length === 0) return null;
  return (
    <Panel title="Bonus answers">
      {answered.map((asked) => (
        <p key={asked.id}>
          {asked.text} <Answer question={asked} answer={own(answers, asked.id) ?? ""} />
        </p>
      ))}
    </Panel>
  );
}
