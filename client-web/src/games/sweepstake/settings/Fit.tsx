// Says when there are too few people for the runners or too many, and offers the cure.

import { Button, counted, Notice } from "../../../ui/index.ts";
import type { Words } from "../words.ts";

/** The server's limit on a room's picks. */
const MOST_PICKS = 3_000;

interface Props {
  words: Words;
  people: number;
  runners: number;
  picks: number;
  copies: number;
  onPicks(picks: number): unknown;
  /** Missing once it is too late to change. */
  onCopies?(copies: number): unknown;
}

export function Fit({ words, people, runners, picks, copies, onPicks, onCopies }: Props) {
  if (!people || !runners) return null;
  const sizes = `${counted(people, "person", "people")} and ${words.count(runners)}`;

  if (Math.min(people * picks, runners * copies) > MOST_PICKS) {
    return (
      <Notice tone="warn">
        {sizes}: a sweepstake holds at most {MOST_PICKS.toLocaleString()} picks, or fewer with long names, so the draw
        would stop there. Give each person fewer, or open a second sweepstake.
      </Notice>
    );
  }
  if (people > runners * copies) {
    const needed = Math.ceil(people / runners);
    return (
      <Notice
        tone="warn"
        action={
          onCopies && (
            <Button size="small" onClick={() => onCopies(needed)}>
              Let {needed} people share {words.a}
            </Button>
          )
        }
      >
        {sizes}: {people - runners * copies} would go without.
      </Notice>
    );
  }
  if (people * picks >= runners) return null;
  const [even, all] = [Math.floor(runners / people), Math.ceil(runners / people)];
  return (
    <Notice>
      <div class="row">
        {sizes}: {runners - people * picks} would be left over. If one of those is placed, the next held finisher moves
        up.
        {[...new Set([even, all])]
          .filter((each) => each > picks)
          .map((each) => (
            <Button key={each} size="small" onClick={() => onPicks(each)}>
              Give everyone {each === even ? each : `up to ${each}`}
            </Button>
          ))}
      </div>
    </Notice>
  );
}
