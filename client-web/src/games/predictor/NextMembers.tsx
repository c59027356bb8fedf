// The buttons that page through a list of members, which the server gives in parts.

import { Button } from "../../ui/index.ts";

interface Props {
  /** Where the part that is shown begins; undefined for the first. */
  after: number | undefined;
  /** Where the next part begins; null after the last. */
  next: number | null;
  onTurn(after: number | undefined): void;
}

export function NextMembers({ after, next, onTurn }: Props) {
  return (
    <div class="row">
      {after !== undefined && <Button onClick={() => onTurn(undefined)}>Back to the first</Button>}
      {next !== null && <Button onClick={() => onTurn(next)}>Next members</Button>}
    </div>
  );
}
