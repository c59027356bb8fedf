// The players, rooms and half-filled forms of which a sample of a browser's storage speaks.

import type { Client } from "@parlour/client";
import type { TicTacToe } from "@parlour/client/games/tictactoe";
import { PASSWORD, uniqueName } from "../harness/index.ts";
import { cup, openPool } from "../predictor/pool.ts";
import { openSweepstake } from "../sweepstake/room.ts";

/** Makes them on the server. Every text in `ids` differs from run to run, so a sample is opened with new ones put in. */
export async function setScene(bot: () => Promise<Client>, origin: string) {
  const [guest, account, other] = [await bot(), await bot(), await bot()];
  const accountName = uniqueName();
  await account.register(accountName, PASSWORD);
  const { room: game } = await other.create<TicTacToe>("tictactoe");
  const invited = await openSweepstake(other);
  const ids = {
    origin,
    guest: guest.player.value?.id ?? "",
    guestToken: guest.token ?? "",
    account: account.player.value?.id ?? "",
    accountName,
    accountToken: account.token ?? "",
    game,
    invited: invited.room,
    invite: invited.invite ?? "",
    sweepstake: (await openSweepstake(account)).room,
    pool: (await openPool(account, cup())).path.replace("r/", ""),
    cloud: (await account.create("clicker")).room,
  };
  return { ids, guest, account, other };
}

export type Ids = Awaited<ReturnType<typeof setScene>>["ids"];

const CHANNEL = { "A channel's URL": "https://chat.test/hook" };

/** By page, what was typed under each label and never sent. */
export const draftsOf = ({ pool, sweepstake }: Ids): Record<string, Record<string, string>> => ({
  "new/sweepstake": { "Name of runner 1": "Fast Kettle", Title: "The Vase", "Their names": "Ada\nJo", ...CHANNEL },
  "new/predictor": { "Fixtures, or names in draw order": "Oak\nAsh", Title: "The Shield", ...CHANNEL },
  "new/quiz": { "Your questions": "How many legs has a bee? | Six | Four" },
  [`r/${pool}/organise`]: { "Oak Rovers": "2", "Ash Town": "1" },
  [`r/${pool}/organise/feed`]: { "The file's URL": "https://results.test/cup.csv" },
  [`r/${pool}/organise/people`]: { Names: "Kit" },
  [`r/${pool}/organise/alerts`]: CHANNEL,
  [`r/${pool}/organise/settings`]: { Title: "The Grove Cup", "Jokers in each round": "2" },
  [`r/${pool}/organise/again`]: { Title: "The Next Cup" },
  [`r/${sweepstake}/organise/settings`]: { Title: "The Office Bowl" },
  [`r/${sweepstake}/organise/again`]: { Title: "The Next Plate" },
});
