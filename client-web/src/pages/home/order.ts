// The order of the home page's rooms.

import type { ListedRoom, PromptedRoom } from "@parlour/client";

/** Those with a prompt first, the soonest due at the top, and then the rest, newest first. Each comes once. */
export function inOrder(prompted: PromptedRoom[], others: ListedRoom[]): PromptedRoom[] {
  // Only `prompted` is kept current, so any prompt in `others` may be out of date.
  const rest = others.map((listed) => ({ ...listed, prompt: null, prompt_by: null }));
  const rooms = new Map([...rest, ...prompted].map((listed) => [listed.room, listed]));
  const due = ({ prompt_by }: PromptedRoom) => prompt_by ?? Number.MAX_SAFE_INTEGER;
  return [...rooms.values()].sort(
    (a, b) => Number(!a.prompt) - Number(!b.prompt) || due(a) - due(b) || b.joined_at - a.joined_at,
  );
}
