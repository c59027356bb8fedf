// The bonus questions: a member answers the open ones, and anyone can see the answers to the rest.

import { NextMembers } from "../NextMembers.tsx";
import "./bonus.css";
import type { Question } from "@parlour/client/games/predictor-latest";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf, useLoad } from "../../../hooks/index.ts";
import { Await, Empty, Panel, Select, toast } from "../../../ui/index.ts";
import { askPool, own, type PoolProps } from "../pool.ts";
import { throwInWords } from "../refusal.ts";
import { groupBy } from "../tournament/rounds.ts";
import { Answer } from "./Answer.tsx";
import { describeState } from "./words.ts";

type Props = PoolProps & { question: Question };

export function Questions({ pool }: PoolProps) {
  const { questions } = pool.view;
  if (questions.length === 0) return <Empty title="This pool has no bonus questions" />;
  return (
    <div class="columns questions">
      {questions.map((question) => (
        <Panel key={question.id} title={question.text}>
          <p class="muted small">{describeState(question)}</p>
          {question.locked ? (
            <Closed pool={pool} question={question} />
          ) : pool.you.member === null ? (
            <p>Answers are secret until the deadline.</p>
          ) : (
            <Answering key={pool.you.member} pool={pool} question={question} />
          )}
        </Panel>
      ))}
    </div>
  );
}

function Answering({ pool, question: { id, text, choices } }: Props) {
  const saved = own(pool.you.answers, id) ?? "";
  const [shown, show] = useState(saved);
  useLayoutEffect(() => show(saved), [saved]);

  async function answer(choice: string) {
    show(choice);
    try {
      await pool.act({ type: "answer", answers: { [id]: choice || null } }).catch(throwInWords);
      toast(choice ? `Saved: ${choice}.` : "Your answer is cleared.");
    } catch (error) {
      show(saved);
      toast(messageOf(error), "bad");
    }
  }

  const options = [{ value: "", label: "No answer yet" }, ...choices.map((value) => ({ value, label: value }))];
  return <Select label={text} hideLabel options={options} value={shown} onChange={answer} />;
}

function Closed({ pool, question }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const answer = own(pool.you.answers, question.id);
  return (
    <>
      {pool.you.member !== null && (
        <p>
          {answer === undefined ? (
            "You gave no answer."
          ) : (
            <>
              Your answer: <Answer question={question} answer={answer} />
            </>
          )}
        </p>
      )}
      <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>Everyone's answers</summary>
        {unfolded && <Everyone pool={pool} question={question} />}
      </details>
    </>
  );
}

function Everyone({ pool, question }: Props) {
  const [after, setAfter] = useState<number>();
  const load = () => askPool(pool, { type: "question_answers", question: question.id, after });
  return (
    <Await loaded={useLoad(load, [after, pool.view.revision])}>
      {({ answers, next }) => (
        <div class="stack">
          {answers.length === 0 && <p>Nobody answered.</p>}
          {[...groupBy(answers, ({ answer }) => answer)]
            .sort(([, one], [, other]) => other.length - one.length)
            .map(([answer, given]) => (
              <div key={answer}>
                <Answer question={question} answer={answer} />
                <p class="muted small">{given.map(({ name }) => name).join(", ")}</p>
              </div>
            ))}
          <NextMembers after={after} next={next} onTurn={setAfter} />
        </div>
      )}
    </Await>
  );
}
