import { expect, test } from "vitest";
import { connect, redialled, useFakeNetwork } from "./network.ts";

useFakeNetwork();

function watching() {
  const [client, socket] = connect();
  const room = client.watch("R");
  socket.greet().ok("watch");
  socket.push({ type: "state", room: "R", game: "g", seq: 1, view: { turn: "x" }, you: "mine" });
  return { client, socket, room };
}

const turnToO = { type: "patch", room: "R", from: 1, seq: 2, ops: [{ op: "replace", path: "/turn", value: "o" }] };

test("patches move the view on, and `you` stays until it is replaced", () => {
  const { socket, room } = watching();
  socket.push(turnToO);
  expect(room.state.value.snapshot).toEqual({ game: "g", seq: 2, view: { turn: "o" }, you: "mine" });
  socket.push({ type: "state", room: "R", game: "g", seq: 5, view: {}, you: null });
  expect(room.state.value.snapshot?.you).toBeNull();
});

test.each([{ from: 7 }, { ops: [{ op: "remove", path: "/no/such" }] }])(
  "a patch with %j fetches the view again",
  (misfit) => {
    const { socket, room } = watching();
    socket.push({ ...turnToO, ...misfit });
    expect(room.state.value.snapshot?.seq).toBe(1);
    expect(socket.all("watch")).toHaveLength(2);
  },
);

test("rooms and boards are followed again on a new socket, and keep their state meanwhile", async () => {
  const { client, socket, room } = watching();
  client.follow("flipbet", { top: 3 });
  socket.fire("close");
  const next = (await redialled()).greet();
  expect(next.sent.slice(1)).toMatchObject([
    { type: "watch", room: "R" },
    { type: "follow", board: "flipbet", top: 3 },
  ]);
  expect(room.state.value).toMatchObject({ snapshot: { seq: 1 }, error: undefined });
});

test("only the last to leave a room unwatches it", () => {
  const { client, socket, room } = watching();
  const second = client.watch("R");
  room.leave();
  room.leave();
  expect(socket.all("unwatch")).toEqual([]);
  second.leave();
  expect(socket.all("unwatch")).toHaveLength(1);
});

test("a room that is removed fails whoever waits on it", async () => {
  const { socket, room } = watching();
  const waiting = room.until(({ seq }) => seq > 1);
  socket.push({ type: "something_new", room: "R" });
  socket.push({ type: "gone", room: "R" });
  await expect(waiting).rejects.toMatchObject({ code: "no_such_room" });
});
