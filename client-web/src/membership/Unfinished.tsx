// What could not be done when a room was opened. It stays at the top of People until it is dismissed.

import { readDraft, saveDraft, useDraft } from "../hooks/draft.ts";
import { Button, Notice } from "../ui/index.ts";

/** By what failed, a message that says where to finish it. */
export type Failures = Partial<Record<"people" | "channel" | "feed", string>>;

export function failuresDraft(room: string): string {
  return `${room}:unfinished`;
}

export function addFailure(room: string, what: keyof Failures, message: string): void {
  saveDraft(failuresDraft(room), { ...readDraft<Failures>(failuresDraft(room)), [what]: message });
}

export function useFailures(room: string) {
  const [failures, set] = useDraft<Failures>(failuresDraft(room), {});
  return { failures, dismiss: (what: keyof Failures) => set((all) => ({ ...all, [what]: undefined })) };
}

export function Unfinished({ room }: { room: { id: string } }) {
  const { failures, dismiss } = useFailures(room.id);
  return (["people", "channel", "feed"] as const).map(
    (what) =>
      failures[what] && (
        <Notice
          key={what}
          tone="bad"
          action={
            <Button size="small" onClick={() => dismiss(what)}>
              Dismiss
            </Button>
          }
        >
          {failures[what]}
        </Notice>
      ),
  );
}
