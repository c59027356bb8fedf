"""The room and the board that a program is given. Each reads the newest state of one subscription."""

from collections.abc import AsyncIterator, Awaitable, Callable
from copy import deepcopy
from typing import Generic, TypeVar

from ._session import Session
from ._shapes import Acted, Frame, Json, Snapshot
from ._subscriptions import Subscription

State = TypeVar("State")


class _Followed(Generic[State]):
    """It holds only the newest state, so a slow reader skips ahead. Every wait is safe to cancel."""

    def __init__(self, session: Session, subscription: Subscription, read: Callable[[Frame], State]) -> None:
        self._session = session
        self._subscription = subscription
        self._read = read

    @property
    def current(self) -> State:
        """The newest state that has arrived. It is a copy, so changing it spoils no later patch."""
        if self._subscription.failure:
            raise self._subscription.failure
        assert self._subscription.newest
        return self._read(deepcopy(self._subscription.newest))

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
        await self._session.wait(lambda: self._subscription.version > seen or self._subscription.failure)
        return self._subscription.version


class Board(_Followed[Json]):
    """A followed board, whose states are `{board, total, top, around, you}`."""


class Room(_Followed[Snapshot]):
    """A watched room, which is kept current across reconnections."""

    def __init__(
        self, id: str, session: Session, subscription: Subscription, act: Callable[[str, Json], Awaitable[Acted]]
    ) -> None:
        super().__init__(session, subscription, Snapshot.read)
        self.id = id
        self._act = act

    @property
    def presence(self) -> Json:
        """`{watching, online}`, and `away` at a table. None until the server has said."""
        return self._subscription.presence

    async def act(self, action: Json) -> Acted:
        """See `Client.act`. The state that shows the action may come just before the reply or just after it."""
        return await self._act(self.id, action)
