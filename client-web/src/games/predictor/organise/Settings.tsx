// A pool's title, introduction, time zone and rules, and the HTML that shows it on another site.

import { EmbedCode } from "../../../embed/EmbedCode.tsx";
import { IntroField } from "../../../markdown/IntroField.tsx";
import { useFollowing } from "../../../review/following.ts";
import { Overtaken } from "../../../review/Overtaken.tsx";
import { ZoneField } from "../../../time/ZonedTimeField.tsx";
import { Form, LinkButton, Panel, toast } from "../../../ui/index.ts";
import { type PoolProps, pathTo } from "../pool.ts";
import { AwayGoalsField } from "./AwayGoalsField.tsx";
import { changedFields, confirmAct, zoneOf } from "./acts.ts";
import { Rules } from "./Rules.tsx";
import { requireTitle, TitleField } from "./TitleField.tsx";

const SCREENS = [
  { value: "table", label: "The table" },
  { value: "select", label: "Picks" },
  { value: "bracket", label: "The bracket" },
] as const;

export function Settings({ pool }: PoolProps) {
  const { view } = pool;
  const saved = { title: view.title, intro: view.intro, zone: zoneOf(pool), away_goals: view.away_goals };
  const form = useFollowing(`${pool.id}:settings`, saved, view.revision);
  const { value, revision } = form;
  const set = (change: Partial<typeof saved>) => form.set({ ...value, ...change });

  async function save() {
    requireTitle(value.title);
    const question = { title: "Save the settings?", confirm: "Save", revision };
    if (!(await confirmAct(pool, { type: "edit", ...changedFields(value, saved) }, question))) return;
    form.reset();
    toast("Saved.");
  }

  return (
    <div class="columns">
      <div class="stack">
        <Panel title="About this pool">
          <Form submit="Save" onSubmit={save}>
            <Overtaken form={form} />
            <TitleField value={value.title} onChange={(title) => set({ title })} />
            <IntroField value={value.intro} onChange={(intro) => set({ intro })} />
            <ZoneField value={value.zone} onChange={(zone) => set({ zone })} />
            <AwayGoalsField
              matches={view.matches}
              value={value.away_goals}
              onChange={(away_goals) => set({ away_goals })}
            />
          </Form>
        </Panel>
        <Panel title="Next season, or another stake">
          <p class="muted">A new pool with these settings and people, who need no new link.</p>
          <div>
            <LinkButton href={pathTo(pool, "organise/again")}>Run it again</LinkButton>
          </div>
        </Panel>
        <EmbedCode room={pool} screens={SCREENS} />
      </div>
      <Rules pool={pool} />
    </div>
  );
}
