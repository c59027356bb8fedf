// Logging in changes who the browser is. The guest that it was is kept, so that the guest's games still open here.

import { type Client, type ListedRoom, type Player, Store } from "@parlour/client";
import { client, connect } from "./client.ts";
import { onRemembered, recall, remember } from "./storage.ts";

interface Guest {
  token: string;
  rooms: ListedRoom[];
}

const MOST_GUESTS = 10;
const connections = new Map<string, Client>();

/** Newest first. */
export const formerGuests = new Store(recall<Guest[]>("guests") ?? []);
onRemembered("guests", () => formerGuests.set(recall<Guest[]>("guests") ?? []));

export async function logIn(name: string, password: string): Promise<Player> {
  const rooms = (await client.ready()).guest ? await client.allRooms() : [];
  const { token } = client;
  const player = await client.login(name, password);
  if (token && rooms.length > 0) keep([{ token, rooms }, ...formerGuests.value].slice(0, MOST_GUESTS));
  return player;
}

/** The connection of whoever this browser is in `room`. */
export function clientFor(room: string): Client {
  const guest = formerGuests.value.find(({ rooms }) => rooms.some((listed) => listed.room === room));
  if (!guest) return client;
  const connection = connections.get(guest.token) ?? connect(guest.token);
  connections.set(guest.token, connection);
  return connection;
}

/** From now on this browser enters `room` as its present player. */
export function forgetGuestIn(room: string): void {
  const rest = formerGuests.value.map((guest) => ({ ...guest, rooms: guest.rooms.filter((it) => it.room !== room) }));
  keep(rest.filter(({ rooms }) => rooms.length > 0));
}

function keep(guests: Guest[]): void {
  remember("guests", guests);
  formerGuests.set(guests);
}
