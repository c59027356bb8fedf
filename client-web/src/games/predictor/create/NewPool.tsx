// The form that opens a pool: its matches, a name and its people. Everything else is folded away, with its default.

import type { Predictor, Sport } from "@parlour/client/games/predictor-latest";
import type { Matches } from "@parlour/client/wire/import-latest";
import { useState } from "preact/hooks";
import { ChannelField } from "../../../alerts/ChannelField.tsx";
import { NO_CHANNEL } from "../../../alerts/services.ts";
import { useDraft } from "../../../hooks/draft.ts";
import { IntroField } from "../../../markdown/IntroField.tsx";
import { AdmissionField, SUGGESTED_ADMISSION } from "../../../membership/AdmissionField.tsx";
import { Opening } from "../../../membership/opening.ts";
import { blankPot, potOf } from "../../../pot/draft.ts";
import { PotFields } from "../../../pot/PotFields.tsx";
import { client } from "../../../session/client.ts";
import { navigate } from "../../../shell/router.ts";
import { localZone } from "../../../time/zoned.ts";
import { Choice, FieldError, Form, Page, Panel } from "../../../ui/index.ts";
import { AwayGoalsField } from "../organise/AwayGoalsField.tsx";
import { type RuleDraft, RuleFields, rulesOf } from "../organise/RuleFields.tsx";
import { requireTitle, TitleField } from "../organise/TitleField.tsx";
import { pathTo } from "../pool.ts";
import { roundsOf } from "../tournament/rounds.ts";
import { FixturesFields } from "./FixturesFields.tsx";
import { blankFixtures, keptOf, matchesOf, startFeed } from "./fixtures.ts";
import { seemsUnfinished } from "./opening.ts";
import { type ScoringDraft, ScoringFields, scoringOf, USUAL_SCORING } from "./ScoringFields.tsx";

/** The value for tennis is its number of sets. */
const SPORTS = [
  { value: "football", label: "Football" },
  { value: "points", label: "Rugby, or other points" },
  { value: "3", label: "Tennis, best of 3" },
  { value: "5", label: "Tennis, best of 5" },
];

const USUAL_RULES: RuleDraft = { jokers: "0", tie_breaks: [], group_order: "difference", more_to_come: false };

function blank() {
  return {
    fixtures: blankFixtures(localZone()),
    title: "",
    /** The title that a competition gave, which another may replace. */
    offered: "",
    intro: "",
    /** A value of `SPORTS`, or empty until one is chosen. */
    played: "",
    awayGoals: false,
    scoring: USUAL_SCORING,
    rules: USUAL_RULES,
    pot: blankPot(),
    admission: SUGGESTED_ADMISSION,
  };
}

type Draft = ReturnType<typeof blank>;

export function NewPool() {
  const [opening] = useState(() => new Opening<Predictor>("predictor", true));
  const [draft, setDraft, clear] = useDraft("new-pool", blank);
  const { fixtures, title, intro, played, awayGoals, scoring, rules, pot, admission } = draft;
  const [channel, setChannel, clearChannel] = useDraft("new-pool:channel", NO_CHANNEL);
  const edit =
    <Field extends keyof Draft>(field: Field) =>
    (value: Draft[Field]) =>
      setDraft((last) => ({ ...last, [field]: value }));

  const sport: Sport = Number(played) ? "tennis" : played === "points" ? "points" : "football";
  const { matches } = keptOf(fixtures);
  const rounds = roundsOf(matches).map(({ name }) => name);
  const isListed = fixtures.fed && !!fixtures.source.competition;

  function follow(file: Matches, name = "") {
    const told = file.sport === "tennis" ? String(file.best_of ?? "") : file.sport;
    setDraft((last) => ({
      ...last,
      title: last.title === last.offered ? name : last.title,
      offered: name,
      played: told ?? (name ? "football" : last.played),
      awayGoals: file.away_goals ?? false,
      rules: { ...last.rules, more_to_come: seemsUnfinished(file.matches) },
    }));
  }

  /** Nobody has an exact score where only the winner is picked. */
  function score(next: ScoringDraft) {
    const tie_breaks = rules.tie_breaks.filter((kind) => next.predict === "score" || kind !== "exact");
    setDraft((last) => ({ ...last, scoring: next, rules: { ...last.rules, tie_breaks } }));
  }

  async function open() {
    const timed = matchesOf(fixtures);
    requireTitle(title);
    if (!played) throw new FieldError("sport", "Choose the sport.");
    const about = { title, intro, zone: fixtures.zone, sport, best_of: Number(played) || undefined };
    const points = { predict: scoring.predict, scoring: scoringOf(scoring, sport, rounds), away_goals: awayGoals };
    // With no matches there is nothing to go by yet, so the server judges as they come.
    const more_to_come = timed.length > 0 ? rules.more_to_come : rules.more_to_come || undefined;
    const id = await opening.open(
      { ...about, ...points, ...rulesOf(rules), ...potOf(pot), more_to_come, matches: timed },
      admission,
      channel,
    );
    await startFeed({ id, client }, fixtures);
    clear();
    clearChannel();
    navigate(pathTo({ id }, "organise/people"));
  }

  const sportField = <Choice label="Sport" name="sport" options={SPORTS} value={played} onChange={edit("played")} />;
  return (
    <Page
      title="A new score predictor"
      lead="Everyone guesses the scores, from the first round to the final."
      width="medium"
    >
      <Form
        submit={matches.length || fixtures.fed ? "Open the pool" : "Open the pool with no matches yet"}
        onSubmit={open}
      >
        <FixturesFields
          value={fixtures}
          onChange={(change) => setDraft((last) => ({ ...last, fixtures: change(last.fixtures) }))}
          onFile={follow}
        />
        <Panel title="The pool">
          <TitleField value={title} onChange={edit("title")} />
          {!isListed && sportField}
          <AwayGoalsField matches={isListed ? [] : matches} value={awayGoals} onChange={edit("awayGoals")} />
          <AdmissionField teams value={admission} onChange={edit("admission")} />
        </Panel>
        <Panel title="If you like">
          <ScoringFields sport={sport} rounds={rounds} value={scoring} onChange={score} />
          <details class="fold">
            <summary>Jokers, tie-breaks and other rules</summary>
            <div class="stack">
              <RuleFields
                value={rules}
                onChange={(change) => edit("rules")({ ...rules, ...change })}
                hasGroups={rounds.length > 1}
                predict={scoring.predict}
              />
              {isListed && sportField}
              <AwayGoalsField matches={isListed ? matches : []} value={awayGoals} onChange={edit("awayGoals")} />
            </div>
          </details>
          <details class="fold">
            <summary>
              {pot.stake ? `Stake and prizes: ${pot.stake} ${pot.currency} each` : "Stake and prizes: free to enter"}
            </summary>
            <div class="stack">
              <PotFields draft={pot} onChange={(change) => edit("pot")({ ...pot, ...change })} each="member" />
            </div>
          </details>
          <details class="fold">
            <summary>An introduction, and a channel to tell</summary>
            <div class="stack">
              <IntroField value={intro} onChange={edit("intro")} />
              <ChannelField
                value={channel}
                onChange={setChannel}
                hint="Optional. Slack, Teams or Discord hears who has yet to pick, and who won each round."
              />
            </div>
          </details>
        </Panel>
      </Form>
    </Page>
  );
}
