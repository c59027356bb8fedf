import { expect, test, vi } from "vitest";
import { connect, redialled, useFakeNetwork, welcome } from "./network.ts";

useFakeNetwork();

test("an action whose reply is lost is sent again with the same key", async () => {
  const [client, first] = connect();
  first.greet();
  const acted = client.act("R", { type: "move" });
  first.fire("close");
  const second = (await redialled()).greet();
  expect(second.all("act")).toEqual([{ ...first.all("act")[0], id: expect.any(Number) }]);
  second.ok("act", { seq: 3 });
  expect((await acted).seq).toBe(3);
});

test("a room has one action in flight, which keeps its place through a retry", async () => {
  const [client, socket] = connect();
  socket.greet();
  const actions = () => socket.all("act").map(({ action }) => action);
  client.act("other", "elsewhere");
  client.act("R", "first");
  client.act("R", "second");
  socket.refuse("act", "unavailable", { retry_after: 1000 });
  await vi.advanceTimersByTimeAsync(999);
  expect(actions()).toEqual(["elsewhere", "first"]);
  await vi.advanceTimersByTimeAsync(501);
  socket.ok("act");
  expect(actions()).toEqual(["elsewhere", "first", "first", "second"]);
});

test("a limit is shown for as long as a request waits it out", () => {
  const [client, socket] = connect();
  socket.greet();
  client.act("R", "large").catch(() => {});
  socket.refuse("act", "rate_limited", { retry_after: 40_000 });
  expect(client.limited.value).toMatchObject({ code: "rate_limited", retry_after: 40_000 });
  client.close();
  expect(client.limited.value).toBeNull();
});

test("a refusal is final, and lets the next action go", async () => {
  const [client, socket] = connect();
  socket.greet();
  const refused = client.act("R", "first");
  client.act("R", "second");
  socket.refuse("act", "not_your_turn");
  await expect(refused).rejects.toMatchObject({ code: "not_your_turn" });
  expect(socket.all("act").map(({ action }) => action)).toEqual(["first", "second"]);
});

test("an action is never sent again as another player", async () => {
  const [client, first] = connect();
  first.greet("ada");
  const acted = client.act("R", "move");
  first.fire("close");
  const second = (await redialled()).greet("someone else");
  await expect(acted).rejects.toMatchObject({ code: "signed_out" });
  expect(second.all("act")).toEqual([]);
});

test.each([
  ["succeeds, is dropped", 0],
  ["fails, is sent", 1],
])("a guest's action made during a login that %s", async (_, sent) => {
  const [client, socket] = connect();
  socket.greet("guest");
  const login = client.login("ada", "password").catch(() => {});
  await vi.advanceTimersByTimeAsync(0);
  client.act("R", "move").catch(() => {});
  if (sent) socket.refuse("login", "bad_login");
  else socket.ok("login", welcome("ada"));
  await login;
  expect(socket.all("act")).toHaveLength(sent);
});

test("a message too large for the server fails here, instead of being resent for ever", async () => {
  const [client, socket] = connect();
  socket.greet();
  await expect(client.act("R", "é".repeat(600_000))).rejects.toMatchObject({ code: "too_large" });
  expect(socket.all("act")).toEqual([]);
});

test("pairing goes on after a drop, and stops for good when aborted", async () => {
  const [client, first] = connect();
  first.greet();
  const stop = new AbortController();
  const matched = client.match("tictactoe", stop.signal);
  first.fire("close");
  const second = (await redialled()).greet();
  stop.abort();
  await expect(matched).rejects.toMatchObject({ code: "cancelled" });
  expect(second.sent.map(({ type }) => type)).toEqual(["hello", "match", "unmatch"]);
  second.fire("close");
  expect((await redialled()).greet().sent).toHaveLength(1);
});
