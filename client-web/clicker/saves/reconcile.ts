// Decides what to do about this device's game and the cloud's. Unless the player is asked, neither replaces moves in the
// other, or a game that has earned more, and no game passes from one account to another.

import { newKey } from "@parlour/client";
import type { View } from "@parlour/client/games/clicker";
import { type Game, hasBegun, moves } from "../rules/game.ts";
import { covers, GENERATORS } from "../rules/generators.ts";
import { comeBack } from "../rules/time.ts";
import { fromSave, type Read, toSave } from "./format.ts";

/** What this device knows of the cloud. */
export interface Link {
  /** Goes into each cloud save, so that one whose confirmation was lost is still known for our own. */
  readonly device: string;
  readonly agreed?: Agreement;
  /** Whether the player knows that they are logged out of the account in `agreed`. */
  readonly knowsLoggedOut?: boolean;
}

/** The cloud save that this device's game continues, or that the player chose to replace with it. */
export interface Agreement {
  readonly room: string;
  readonly revision: number;
  /** Empty where the cloud had no game that could be read. */
  readonly mark: string;
  /** The first release stored neither of these. */
  readonly written?: string;
  readonly account?: Account;
}

export interface Account {
  readonly id: string;
  readonly name: string;
}

/** An account's cloud save. */
export interface Remote {
  readonly account: Account;
  readonly room: string;
  readonly view: View;
}

export type Decision =
  | { step: "rest" | "push" }
  /** `agree` means that the cloud has this very game, though no confirmation said so. */
  | { step: "adopt" | "agree"; game: Game }
  /** `cloud` is null where the account has no save. `foreign` means that this device's game is another account's. */
  | { step: "ask"; cloud: Read | null; foreign: boolean };

export function newLink(): Link {
  return { device: newKey() };
}

export function toCloud(game: Game, { device }: Link): Record<string, unknown> {
  return { ...toSave(game), device };
}

/** Records `remote`, which holds `game`, as the cloud save that this device has dealt with. */
export function agreeing({ device }: Link, { account, room, view }: Remote, game: Game | undefined): Link {
  const written = game?.written.toString();
  return { device, agreed: { account, room, revision: view.revision, mark: game ? mark(game) : "", written } };
}

/** Whether the player has done anything but wait since `agreed`, or has replaced the game. */
export function hasMoved(game: Game, agreed: Agreement | undefined): boolean {
  if (!agreed) return hasBegun(game);
  return agreed.mark !== mark(game) && agreed.mark !== firstReleaseMark(game);
}

export function reconcile(local: Game, link: Link, { account, room, view }: Remote, now: number): Decision {
  const agreed = link.agreed?.room === room ? link.agreed : undefined;
  const cloud = view.data && fromSave(view.data);
  // An account gets a new room if its old one was removed.
  const foreign = link.agreed !== undefined && !agreed && link.agreed.account?.id !== account.id;
  const ask: Decision = { step: "ask", cloud, foreign };
  if (foreign && hasBegun(local)) return ask;
  if (!cloud) return { step: hasBegun(local) ? "push" : "rest" };

  const theirs = cloud.game;
  if (agreed && isAgreed(agreed, view.revision, theirs))
    return { step: theirs && isSame(local, theirs) ? "rest" : "push" };
  if (!theirs) return ask;
  if (isSame(local, theirs)) return { step: "agree", game: theirs };

  // Earnings count as they will stand once the time since each game was saved has been credited.
  const [ourTotal, theirTotal] = [comeBack(local, now)[0].written, comeBack(theirs, now)[0].written];
  const weMoved = agreed?.mark === "" ? hasBegun(local) : hasMoved(local, agreed);
  const theyMoved = !agreed || hasMoved(theirs, agreed);
  const isOurOwn = !foreign && view.data?.device === link.device && moves(theirs) <= moves(local);
  if ((isOurOwn || !theyMoved) && local.written.gte(theirs.written)) return { step: "push" };
  if (weMoved) return ask;
  // A revision that is no higher means that the server was restored from a backup.
  const isNewer = view.revision > (agreed?.revision ?? 0);
  if (isNewer && covers(theirTotal, ourTotal)) return { step: "adopt", game: theirs };
  // Both have only waited, and this one is ahead once its time away has been credited.
  return theyMoved || ourTotal.lt(theirTotal) ? ask : { step: "rest" };
}

/** The revision alone does not tell, since a server that was restored from a backup gives its numbers out again. */
function isAgreed(agreed: Agreement, revision: number, theirs: Game | undefined): boolean {
  if (agreed.revision !== revision) return false;
  if (!theirs || agreed.mark === "") return agreed.mark === "";
  const written = theirs.written.toString();
  return !hasMoved(theirs, agreed) && (agreed.written ?? written) === written;
}

function isSame(one: Game, other: Game): boolean {
  return mark(one) === mark(other) && one.written.eq(other.written);
}

/** Changes when the player does anything, or the game is replaced by another. */
export function mark(game: Game): string {
  const owned = GENERATORS.map(({ id }) => game.owned[id] ?? 0);
  return [firstReleaseMark(game), game.taps, game.bugs, game.rewrites, game.path, game.upgrades.length, owned].join(
    ":",
  );
}

function firstReleaseMark(game: Game): string {
  return `${game.startedAt}:${moves(game)}`;
}
