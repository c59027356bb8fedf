// Opens a sweepstake: from the organiser's list, or with `?sample` a ready-made one.

import type { NewRunner, Of, Sweepstake } from "@parlour/client/games/sweepstake-latest";
import { useMemo } from "preact/hooks";
import { ChannelField } from "../../../alerts/ChannelField.tsx";
import { NO_CHANNEL } from "../../../alerts/services.ts";
import { useFlags } from "../../../flags/Flag.tsx";
import { useDraft } from "../../../hooks/draft.ts";
import { useLoad, useStore } from "../../../hooks/index.ts";
import { AdmissionField, SUGGESTED_ADMISSION } from "../../../membership/AdmissionField.tsx";
import { Opening } from "../../../membership/opening.ts";
import { peopleIn } from "../../../membership/pasted.ts";
import { client } from "../../../session/client.ts";
import { navigate, route } from "../../../shell/router.ts";
import { Await, Checkbox, Form, Page, Panel } from "../../../ui/index.ts";
import { blankDraft, checkClose, settingsOf } from "../settings/draft.ts";
import { Fit } from "../settings/Fit.tsx";
import { markField } from "../settings/refusal.ts";
import { EventFields, OfField, PrizeFields, RuleFields } from "../settings/SettingsFields.tsx";
import { capital, wordsOf } from "../words.ts";
import { ListFields } from "./ListFields.tsx";
import { type Card, cardOf, checkNames, rowOf, runnersOf } from "./RunnersEditor.tsx";
import { openSample } from "./sample.ts";
import { suggestOf } from "./suggest.ts";

export function Start() {
  return useStore(route).query.has("sample") ? <Sample /> : <Create />;
}

function Sample() {
  const opened = useLoad(async () => navigate(`r/${await openSample()}/show?play`, { replace: true }), []);
  return (
    <Page title="A sample sweepstake">
      <Await loaded={opened}>{() => null}</Await>
    </Page>
  );
}

function Create() {
  const [card, setCard, clearCard] = useDraft<Card>("new sweepstake:card", cardOf([]));
  const [typed, setDraft, clearDraft] = useDraft("new sweepstake:rules", blankDraft);
  const [chosenOf, setOf, clearOf] = useDraft<Of | null>("new sweepstake:of", null);
  const flagOf = useFlags();
  const draft = { ...typed, of: chosenOf ?? suggestOf(card.rows, typed.title, flagOf) };
  const words = wordsOf(draft);
  const picks = Number(draft.picks);
  const [admission, setAdmission, clearAdmission] = useDraft("new sweepstake:people", SUGGESTED_ADMISSION);
  const [channel, setChannel, clearChannel] = useDraft("new sweepstake:channel", NO_CHANNEL);
  const opening = useMemo(() => new Opening<Sweepstake>("sweepstake"), []);
  const runners: NewRunner[] = runnersOf(card);
  const people = admission.members === "listed" ? peopleIn(admission.names).length : Number(admission.most);

  async function open() {
    if (runners.length === 0) throw new Error(`Add the ${words.runners} first: paste a list, or choose a file.`);
    checkNames(card, words);
    const settings = settingsOf(draft);
    checkClose(settings.closes_at, settings.starts_at, client.now());
    const room = await opening
      .open({ ...settings, runners }, admission, channel)
      .catch((error) => markField(error, words, (runner) => rowOf(card, runner)));
    navigate(`r/${room}/organise`);
    for (const clear of [clearCard, clearDraft, clearOf, clearAdmission, clearChannel]) clear();
  }

  return (
    <Page title="Run a sweepstake" lead="Horses, teams or songs: everyone draws one at random." width="medium">
      <Form submit="Open the sweepstake" onSubmit={open}>
        <Panel title={`1. ${capital(words.field)}`}>
          <OfField value={draft.of} onChange={setOf} />
          <ListFields of={draft.of} card={card} onChange={setCard} />
        </Panel>
        <Panel title={`2. The ${words.event}`}>
          <EventFields draft={draft} onChange={setDraft} />
        </Panel>
        <Panel title="3. The people">
          <AdmissionField value={admission} onChange={setAdmission} />
          <Fit
            people={people}
            runners={runners.length}
            words={words}
            picks={picks}
            copies={Number(draft.copies)}
            onPicks={(picks) => setDraft({ ...draft, picks: String(picks) })}
            onCopies={(copies) => setDraft({ ...draft, copies: String(copies) })}
          />
          {picks > 1 && picks <= 10 && runners.some(({ odds }) => odds) && (
            <Checkbox
              label="Even out the luck"
              hint={`The ${words.many} go into ${Number(draft.pots) > 1 ? draft.pots : picks} pots by their odds, and everyone draws one from each.`}
              value={Number(draft.pots) > 1}
              onChange={(seeded) => setDraft({ ...draft, pots: seeded ? draft.picks : "1" })}
            />
          )}
          <details>
            <summary>More rules</summary>
            <RuleFields draft={draft} onChange={setDraft} />
          </details>
        </Panel>
        <Panel title="4. Stakes and prizes">
          <PrizeFields draft={draft} onChange={setDraft} />
        </Panel>
        <details class="panel">
          <summary>Tell Slack, Teams or Discord</summary>
          <div class="stack">
            <ChannelField
              value={channel}
              onChange={setChannel}
              hint="The channel hears who has yet to pick, the draw and the winner."
            />
          </div>
        </details>
      </Form>
    </Page>
  );
}
