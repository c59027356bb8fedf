// The form that opens a pool from a file or a pasted draw.

import type { Match, Predictor } from "@parlour/client/games/predictor";
import type { Matches } from "@parlour/client/wire/import";
import { useState } from "preact/hooks";
import { IntroField } from "../../../markdown/IntroField.tsx";
import { AdmissionField, SUGGESTED_ADMISSION } from "../../../membership/AdmissionField.tsx";
import { Opening } from "../../../membership/opening.ts";
import { client } from "../../../session/client.ts";
import { navigate } from "../../../shell/router.ts";
import { localZone } from "../../../time/zoned.ts";
import { Checkbox, Choice, counted, Form, Page, Panel, Table, TextField } from "../../../ui/index.ts";
import { LockTimeField, lockTimeOf, type RoundLock } from "../organise/LockTimeField.tsx";
import { whenOf } from "../picks/MatchCard.tsx";
import { pathTo } from "../pool.ts";
import { namesIn, roundLabel, roundsOf } from "../tournament/rounds.ts";
import { formatResult } from "../tournament/scores.ts";
import { MatchImport } from "../update/MatchImport.tsx";
import { named } from "../update/sides.ts";
import { hasStarted, withoutResults } from "./opening.ts";
import { ScoringFields, scoringOf, USUAL_SCORING } from "./ScoringFields.tsx";

/** By the number of sets, which football lacks. */
const SPORTS = [
  { value: "0", label: "Football" },
  { value: "3", label: "Tennis, best of 3" },
  { value: "5", label: "Tennis, best of 5" },
];

export function NewPool() {
  const [opening] = useState(() => new Opening<Predictor>("predictor"));
  const [file, setFile] = useState<Match[]>([]);
  const [zone, setZone] = useState(localZone);
  const [title, setTitle] = useState("");
  const [intro, setIntro] = useState("");
  const [sets, setSets] = useState("");
  const [keepResults, setKeepResults] = useState(true);
  const [keepPast, setKeepPast] = useState(true);
  const [locks, setLocks] = useState(new Map<string, RoundLock>());
  const [scoring, setScoring] = useState(USUAL_SCORING);
  const [admission, setAdmission] = useState(SUGGESTED_ADMISSION);

  const sport = Number(sets) ? "tennis" : "football";
  const results = file.filter(({ result }) => result).length;
  const kept = keepResults ? file : withoutResults(file);
  const started = new Set(kept.filter((match) => hasStarted(match, client.now())));
  const matches = kept.map((match) => (started.has(match) && !keepPast ? { ...match, starts_at: null } : match));
  const rounds = roundsOf(matches).map(({ name }) => name);
  const untimed = roundsOf(matches.filter(({ starts_at, result }) => starts_at === null && !result));

  function read(reply: Matches | null) {
    setFile(reply?.matches ?? []);
    if (reply?.sport) setSets(reply.sport === "football" ? "0" : String(reply.best_of ?? ""));
  }

  function timed(match: Match): Match {
    const round = untimed.find(({ matches }) => matches.includes(match));
    return round ? { ...match, starts_at: lockTimeOf(match, round.matches, locks.get(round.name), zone) } : match;
  }

  async function open() {
    if (!sets) throw new Error("Choose the sport.");
    const rules = { sport, best_of: Number(sets) || undefined, scoring: scoringOf(scoring, rounds) } as const;
    const id = await opening.open({ title, intro, ...rules, matches: matches.map(timed) }, admission);
    navigate(pathTo({ id }, "organise/people"));
  }

  return (
    <Page
      title="A new score predictor"
      lead="Everyone guesses the scores, from the first round to the final."
      width="medium"
    >
      <Form submit={matches.length ? "Open the pool" : "Open the pool with no matches yet"} onSubmit={open}>
        <Panel title="The matches" class="preview">
          <MatchImport
            label="Fixtures, or names in draw order"
            placeholder={"Oak Rovers\nAsh Town\nElm City\nYew United"}
            zone={zone}
            onZone={setZone}
            onRead={read}
          />
          {results > 0 && (
            <Checkbox
              label={`Keep the file's ${counted(results, "result")}`}
              hint="A match that has a result cannot be picked."
              value={keepResults}
              onChange={setKeepResults}
            />
          )}
          {started.size > 0 && (
            <Checkbox
              label={`Keep ${counted(started.size, "start time")} in the past`}
              hint="Those matches will lock at once, with no picks."
              value={keepPast}
              onChange={setKeepPast}
            />
          )}
          {matches.length > 0 && <Preview matches={matches} />}
        </Panel>
        {untimed.length > 0 && (
          <Panel title="When picks lock">
            <p class="muted">
              A match with no time could be picked after it is played. You can leave a later round empty for now.
            </p>
            <div class="columns round-fields">
              {untimed.map(({ name, matches }) => (
                <LockTimeField
                  key={name}
                  label={`Lock time: ${roundLabel(name)}`}
                  matches={matches}
                  zone={zone}
                  value={locks.get(name)}
                  onChange={(lock) => setLocks((all) => new Map(all).set(name, lock))}
                />
              ))}
            </div>
          </Panel>
        )}
        <Panel title="The pool">
          <TextField label="Title" required maxLength={120} value={title} onChange={setTitle} />
          <Choice label="Sport" options={SPORTS} value={sets} onChange={setSets} />
          <IntroField value={intro} onChange={setIntro} />
          <ScoringFields sport={sport} rounds={rounds} value={scoring} onChange={setScoring} />
          <AdmissionField value={admission} onChange={setAdmission} />
        </Panel>
      </Form>
    </Page>
  );
}

function Preview({ matches }: { matches: Match[] }) {
  const all = named(matches);
  const sides = counted(namesIn(all).length, "side");
  return (
    <details>
      <summary>{`${counted(matches.length, "match", "matches")} in ${counted(roundsOf(matches).length, "round")}, between ${sides}`}</summary>
      <Table label="The matches as read">
        <thead>
          <tr>
            <th>Match</th>
            <th>When, or the result</th>
          </tr>
        </thead>
        <tbody>
          {all.map(({ match, home, away }) => (
            <tr key={match.id}>
              <th scope="row">
                {`${home ?? "To be decided"} v ${away ?? "To be decided"}`}
                <small class="muted">{roundLabel(match.round)}</small>
              </th>
              <td>{match.result ? formatResult(match.result) : whenOf(match)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </details>
  );
}
