"""The rooms and boards that a client follows, kept current through pushes and asked for again on each new socket."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import dataclass
from typing import Generic, TypeVar

import jsonpatch

from ._connection import Dropped
from ._session import Session
from ._shapes import Acted, Frame, Json, Refused, Snapshot

State = TypeVar("State")


@dataclass
class Feed:
    start: str
    holders: int = 0
    newest: Frame | None = None
    # Counts the states that have arrived.
    version: int = 0
    # Whether one has come since the feed was last asked for.
    fresh: bool = False
    presence: Frame | None = None
    failure: Refused | None = None

    def take(self, state: Frame) -> None:
        self.newest, self.version, self.fresh = state, self.version + 1, True


class Feeds:
    """By the id of a room, or the name of a board."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._feeds: dict[str, Feed] = {}
        self._asking: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def hold(self, name: str, start: str, stop: str) -> AsyncIterator[Feed]:
        """Several holders may share one feed. The last to leave tells the server."""
        feed = self._feeds.setdefault(name, Feed(start))
        feed.holders += 1
        try:
            if feed.holders == 1 or feed.start != start or feed.failure:
                feed.start = start
                self._start(name, feed)
            await self._session.wait(lambda: feed.fresh or feed.failure)
            if feed.failure:
                raise feed.failure
            yield feed
        finally:
            feed.holders -= 1
            if feed.holders == 0:
                del self._feeds[name]
                self._send(name, feed, stop)

    def restart(self) -> None:
        for name, feed in self._feeds.items():
            self._start(name, feed)

    def pushed(self, frame: Frame) -> None:
        name = frame.get("room") or frame.get("board") or ""
        if not (feed := self._feeds.get(name)):
            return
        # A first `state` always has `you`. One without it is left over from an earlier watch.
        match frame["type"]:
            case "board":
                feed.take(frame)
            case "state" if feed.fresh or "you" in frame:
                feed.take((feed.newest or {}) | frame)
            case "patch" if feed.fresh and feed.newest:
                if state := _patched(feed.newest, frame):
                    feed.take(state)
                else:
                    self._start(name, feed)
            case "presence":
                feed.presence = frame
            case "gone":
                feed.failure = Refused("no_such_room", "This room has been removed.")
        self._session.notify()

    def _start(self, name: str, feed: Feed) -> None:
        feed.fresh, feed.failure = False, None
        self._send(name, feed, feed.start)

    def _send(self, name: str, feed: Feed, request: str) -> None:
        async def ask() -> None:
            try:
                await self._session.ask(request, lane=f"feed {name}", once=True)
            except Dropped:
                pass  # The next socket asks for every feed afresh.
            except Refused as refusal:
                if refusal.code != "signed_out":
                    feed.failure = refusal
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


class _Followed(Generic[State]):
    """It holds only the newest state, so a slow reader skips ahead. Every wait is safe to cancel."""

    def __init__(self, session: Session, feed: Feed, read: Callable[[Frame], State]) -> None:
        self._session = session
        self._feed = feed
        self._read = read

    @property
    def current(self) -> State:
        """The newest state that has arrived. It is a copy, so changing it spoils no later patch."""
        if self._feed.failure:
            raise self._feed.failure
        assert self._feed.newest
        return self._read(deepcopy(self._feed.newest))

    async def until(self, test: Callable[[State], object]) -> State:
        """The first state, from the current one on, that passes `test`."""
        seen = 0
        while True:
            seen = await self._version_after(seen)
            if test(state := self.current):
                return state

    async def __aiter__(self) -> AsyncIterator[State]:
        """The current state and each later one. After a reconnection the same may come twice."""
        seen = 0
        while True:
            seen = await self._version_after(seen)
            yield self.current

    async def _version_after(self, seen: int) -> int:
        await self._session.wait(lambda: self._feed.version > seen or self._feed.failure)
        return self._feed.version


class Board(_Followed[Json]):
    """A followed board, whose states are `{board, total, top, around, you}`."""


class Room(_Followed[Snapshot]):
    """A watched room, which is kept current across reconnections."""

    def __init__(self, id: str, session: Session, feed: Feed, act: Callable[[str, Json], Awaitable[Acted]]) -> None:
        super().__init__(session, feed, Snapshot.read)
        self.id = id
        self._act = act

    @property
    def presence(self) -> Json:
        """`{watching, online}`, and `away` at a table. None until the server has said."""
        return self._feed.presence

    async def act(self, action: Json) -> Acted:
        """See `Client.act`. The state that shows the action may come just before the reply or just after it."""
        return await self._act(self.id, action)
