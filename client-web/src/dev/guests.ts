// The guests who play the author's table, each on a connection of their own. They last as long as the browser's tab.

import type { Client } from "@parlour/client";
import type { Table } from "@parlour/client/games/table";
import type { TableGame } from "@parlour/client/wire/library";
import { readDraft, saveDraft } from "../hooks/draft.ts";
import { connect } from "../session/client.ts";
import { optionsOf } from "../tables/Options.tsx";
import { type Plan, seatCount } from "./plan.ts";

/** A number is the person who was planned for that seat. The host does not sit. */
export type Role = number | "host" | "spectator";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivy", "Jon", "Kit", "Lou"];
const connections = new Map<Role, Client>();

export function playerOf(role: Role): Client {
  const key = `dev ${role}`;
  const tokens = { load: () => readDraft<string>(key) ?? null, save: (token: string) => saveDraft(key, token) };
  const client = connections.get(role) ?? connect(tokens);
  connections.set(role, client);
  return client;
}

export function peopleOf({ sitters }: Plan): number[] {
  return sitters.flatMap((sitter, seat) => (sitter === "person" ? [seat] : []));
}

/** Opens a table and fills its seats, but for a friend's. */
export async function openDevTable(game: TableGame, plan: Plan): Promise<string> {
  const host = playerOf("host");
  const { room } = await host.create<Table>(game.kind, {
    seats: seatCount(plan),
    move_seconds: plan.clock ? (game.move_seconds ?? undefined) : 0,
    options: optionsOf(game.fields, plan.answers),
  });
  for (const [seat, sitter] of plan.sitters.entries()) {
    if (sitter === "bot") await host.act<Table>(room, { type: "add_bot" });
    else await playerOf(seat).act<Table>(room, { type: "sit", name: NAMES[seat] ?? `Player ${seat}` });
  }
  return room;
}
