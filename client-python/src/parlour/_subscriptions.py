"""The rooms and boards that a client follows, kept current through pushes and asked for again on each new socket."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import jsonpatch

from ._connection import Dropped
from ._session import Session
from ._shapes import Frame, Refused


@dataclass
class Subscription:
    # The `watch` or `follow` request, which is sent again on each new socket.
    start: str
    users: int = 0
    newest: Frame | None = None
    # Counts the states that have arrived.
    version: int = 0
    # Whether a whole state has come since `start` was last sent. Until then, no patch applies.
    fresh: bool = False
    presence: Frame | None = None
    failure: Refused | None = None

    def take(self, state: Frame) -> None:
        self.newest, self.version, self.fresh = state, self.version + 1, True


class Subscriptions:
    """One client's subscriptions, each under its room's id or its board's name."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._subscriptions: dict[str, Subscription] = {}
        self._asking: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def subscribe(self, name: str, start: str, stop: str) -> AsyncIterator[Subscription]:
        """Several blocks of a program may share one subscription. The last to leave ends it at the server."""
        subscription = self._subscriptions.setdefault(name, Subscription(start))
        subscription.users += 1
        try:
            if subscription.users == 1 or subscription.start != start or subscription.failure:
                subscription.start = start
                self._start(name, subscription)
            await self._session.wait(lambda: subscription.fresh or subscription.failure)
            if subscription.failure:
                raise subscription.failure
            yield subscription
        finally:
            subscription.users -= 1
            if subscription.users == 0:
                del self._subscriptions[name]
                self._send(name, subscription, stop)

    def restart(self) -> None:
        for name, subscription in self._subscriptions.items():
            self._start(name, subscription)

    def pushed(self, frame: Frame) -> None:
        name = frame.get("room") or frame.get("board") or ""
        if not (subscription := self._subscriptions.get(name)):
            return
        # A first `state` always has `you`. One without it is left over from an earlier watch.
        match frame["type"]:
            case "board":
                subscription.take(frame)
            case "state" if subscription.fresh or "you" in frame:
                subscription.take((subscription.newest or {}) | frame)
            case "patch" if subscription.fresh and subscription.newest:
                if state := _patched(subscription.newest, frame):
                    subscription.take(state)
                else:
                    self._start(name, subscription)
            case "presence":
                subscription.presence = frame
            case "gone":
                subscription.failure = Refused("no_such_room", "This room has been removed.")
        self._session.notify()

    def _start(self, name: str, subscription: Subscription) -> None:
        subscription.fresh, subscription.failure = False, None
        self._send(name, subscription, subscription.start)

    def _send(self, name: str, subscription: Subscription, request: str) -> None:
        async def ask() -> None:
            try:
                await self._session.ask(request, lane=f"subscription {name}", once=True)
            except Dropped:
                pass  # The next socket asks for every subscription afresh.
            except Refused as refusal:
                if refusal.code != "signed_out":
                    subscription.failure = refusal
                    self._session.notify()

        task = asyncio.create_task(ask())
        self._asking.add(task)
        task.add_done_callback(self._asking.discard)


def _patched(state: Frame, patch: Frame) -> Frame | None:
    """None where the patch does not fit, and the whole view must be fetched again."""
    if patch["from"] != state["seq"]:
        return None
    try:
        view = jsonpatch.apply_patch(state["view"], patch["ops"])
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, LookupError, TypeError):
        return None
    return state | {"seq": patch["seq"], "view": view, "you": patch.get("you", state["you"])}
