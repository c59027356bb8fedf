// Keeps a session's game in step with the cloud save of whoever is logged in. Guests have none.

import { type Client, Store } from "@parlour/client";
import { type Game, hasBegun, moves, newGame } from "../rules/game.ts";
import type { Read } from "../saves/format.ts";
import { agreeing, hasMoved, mark, newLink, type Remote, reconcile, toCloud } from "../saves/reconcile.ts";
import { CloudRoom } from "./cloud-room.ts";
import type { Session } from "./session.ts";

/** For this long after another device has saved, the player is taken to be at that one. */
const STILL_PLAYING = 60_000;

/** A choice that only the player can make, between a cloud save and this device's game. */
export interface Conflict {
  readonly remote: Remote;
  /** Null where the account has no save. */
  readonly cloud: Read | null;
  /** Whether this device's game is another account's. */
  readonly foreign: boolean;
  /** It comes up again when the cloud save changes, or from the menu. */
  readonly putOff: boolean;
}

/** What replacing the game would erase, as the player is told before they agree. */
export interface Replaced {
  /** Whether the account's cloud save goes too. */
  readonly inCloud: boolean;
  readonly account: string | undefined;
  /** The game's mark, which time alone does not change. */
  readonly game: string;
}

export class Cloud {
  readonly conflict = new Store<Conflict | null>(null);
  readonly room: CloudRoom;
  #pushing: Promise<boolean> | undefined;

  /** `onLoaded` is called when moves from another device have been taken up. */
  constructor(
    private readonly session: Session,
    private readonly client: Client,
    private readonly onLoaded: () => void,
  ) {
    this.room = new CloudRoom(client);
    let entered: string | undefined;
    this.room.remote.subscribe((remote) => {
      // Pushes only on entering the room. Otherwise each of our own saves would set off another.
      this.sync(remote?.room === entered ? "never" : "routine");
      entered = remote?.room;
    });
    session.seat.subscribe(() => this.sync("routine"));
  }

  /** What an import or a new start would replace now. The cloud save goes too, if it is a copy of this game. */
  get replaced(): Replaced {
    const { game, link } = this.session;
    const remote = this.room.remote.value;
    const inCloud = remote !== null && remote.room === link.value.agreed?.room && !this.conflict.value;
    return { inCloud, account: remote?.account.id, game: mark(game.value) };
  }

  /** Brings the two saves together, as far as that needs no choice. Says whether the cloud then has this game. */
  async sync(push: "now" | "routine" | "never" = "now"): Promise<boolean> {
    if (push !== "never") this.room.retry();
    while (this.#pushing) await this.#pushing;
    const { game, link, seat } = this.session;
    const remote = this.room.remote.value;
    if (!remote || seat.value !== "here") {
      this.conflict.set(null);
      return false;
    }
    const decision = reconcile(game.value, link.value, remote, Date.now());
    if (decision.step === "ask") {
      const asked = this.conflict.value;
      const putOff = asked?.putOff === true && asked.remote.view.revision === remote.view.revision;
      this.conflict.set({ remote, cloud: decision.cloud, foreign: decision.foreign, putOff });
      return false;
    }
    this.conflict.set(null);
    if (decision.step === "adopt") {
      this.#adopt(remote, decision.game);
      return true;
    }
    if (decision.step === "agree") {
      this.#agree(remote, decision.game);
      this.session.save();
      return true;
    }
    this.#claim(remote);
    if (decision.step === "rest") return true;
    if (push === "never" || (push === "routine" && this.#isOnlyWatching(remote))) return false;
    this.#pushing = this.#push(remote).finally(() => {
      this.#pushing = undefined;
    });
    return this.#pushing;
  }

  putOff(putOff: boolean): void {
    if (this.conflict.value) this.conflict.set({ ...this.conflict.value, putOff });
  }

  async keepThisDevice({ remote, cloud }: Conflict): Promise<void> {
    if (cloud?.fault) {
      await this.session.keepAside({ text: JSON.stringify(remote.view.data), fault: cloud.fault, reported: true });
    }
    // The choice stands even if the push must wait for the network.
    this.#agree(remote, cloud?.game);
    this.conflict.set(null);
    this.session.save();
    await this.sync();
  }

  /** Where the account has no save, that means a new game. */
  keepTheCloud({ remote, cloud }: Conflict): void {
    if (cloud?.fault) return;
    this.conflict.set(null);
    this.#agree(remote, cloud?.game);
    this.session.replace(cloud?.game ?? newGame(Date.now()));
  }

  /**
   * An import or a new start. Made while logged out, it is no choice about any account's save, and cannot replace one.
   * Does nothing, and gives false, if another tab is playing or what would be replaced is no longer what the player `agreed` to.
   */
  replaceGame(other: Game, agreed: Replaced): boolean {
    const { inCloud, account, game } = this.replaced;
    const isAsAgreed = inCloud === agreed.inCloud && account === agreed.account && game === agreed.game;
    if (!isAsAgreed || this.session.seat.value !== "here") return false;
    if (!inCloud) this.session.link.set(newLink());
    this.session.replace(other);
    this.sync();
    return true;
  }

  /** Saves first. If that leaves progress unsent, it logs out only if the player says `evenSo`. */
  async logOut(evenSo: () => Promise<boolean>): Promise<void> {
    const isSafe = (await this.sync()) || !hasBegun(this.session.game.value);
    if (!isSafe && !(await evenSo())) return;
    await this.client.logout();
    this.acceptLoggedOut();
  }

  acceptLoggedOut(): void {
    this.session.link.set({ ...this.session.link.value, knowsLoggedOut: true });
    this.session.save();
  }

  /** Marks the game as this account's before it is sent. Even if the send fails, another account is then asked first. */
  #claim(remote: Remote): void {
    const { link } = this.session;
    const { device, agreed, knowsLoggedOut } = link.value;
    const { account, room } = remote;
    if (agreed?.room === room && agreed.account?.name === account.name && !knowsLoggedOut) return;
    link.set({
      device,
      agreed: agreed?.room === room ? { ...agreed, account } : { account, room, revision: 0, mark: "" },
    });
    this.session.save();
  }

  /** Whether the player is at another device. This one then sends nothing, since each save would cause a conflict there. */
  #isOnlyWatching({ view }: Remote): boolean {
    const { game, link } = this.session;
    const isBusyElsewhere =
      view.data?.device !== link.value.device && this.client.now() - (view.saved_at ?? 0) < STILL_PLAYING;
    return isBusyElsewhere && !hasMoved(game.value, link.value.agreed);
  }

  async #push(remote: Remote): Promise<boolean> {
    const [sent, link] = [this.session.game.value, this.session.link.value];
    // Saved here first, so that a reload cannot leave this device behind what it sent to the cloud.
    this.session.save();
    const saved = await this.room.save(remote, toCloud(sent, link));
    // Another link means that the game has been swapped meanwhile, perhaps by another tab.
    if (saved && this.session.link.value === link) {
      this.#agree(saved, sent);
      this.session.save();
    }
    return saved !== null;
  }

  #adopt(remote: Remote, theirs: Game): void {
    const { startedAt } = this.session.game.value;
    const isNews = theirs.startedAt !== startedAt || moves(theirs) !== moves(this.session.game.value);
    this.#agree(remote, theirs);
    this.session.replace(theirs);
    if (isNews) this.onLoaded();
  }

  #agree(remote: Remote, game: Game | undefined): void {
    this.session.link.set(agreeing(this.session.link.value, remote, game));
  }
}
