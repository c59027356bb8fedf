// The button that leads to a game's arena.

import { LinkButton } from "../ui/index.ts";

export function ArenaLink({ kind, size }: { kind: string; size?: "small" }) {
  return (
    <LinkButton icon="trophy" size={size} href={`arena/${kind}`}>
      Arena
    </LinkButton>
  );
}
