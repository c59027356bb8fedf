"""The client that programs hold: one player's connection to one site."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Self

from ._connection import Dropped, encode
from ._followed import Board, Room
from ._session import Session
from ._shapes import Acted, Json, ListedRoom, Opened, Player, Refused
from ._subscriptions import Subscriptions


class Client:
    """One player, connected within `async with`. Requests wait while the connection is down.

    `site` is the address of the home page, or those of several nodes. Without a `token` the player is a new guest.
    `on_status` hears True when the client comes online, and False when it finds that it is not.
    """

    def __init__(
        self, site: str | Sequence[str], *, token: str | None = None, on_status: Callable[[bool], None] | None = None
    ) -> None:
        self._session = Session([site] if isinstance(site, str) else site, token, self._connection_changed)
        self._subscriptions = Subscriptions(self._session)
        self._session.pushed = self._subscriptions.pushed
        self._on_status = on_status
        self._online: bool | None = None
        # A socket waits in one queue at a time, so calls of `match` take turns.
        self._pairing = asyncio.Lock()

    async def __aenter__(self) -> Self:
        self._running = asyncio.create_task(self._session.run())
        try:
            await self._session.online()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])
        if not self._running.cancelled():
            self._running.result()

    @property
    def player(self) -> Player:
        assert self._session.player, "The client has not connected yet."
        return self._session.player

    @property
    def token(self) -> str:
        """The secret that resumes this player. It changes on signing up and in."""
        assert self._session.token, "The client has not connected yet."
        return self._session.token

    def now(self) -> int:
        """The server's time, in milliseconds since 1970."""
        return round(time.time() * 1000 + self._session.clock_offset)

    async def register(self, name: str, password: str) -> Player:
        """Turns this guest into an account, which keeps their rooms."""
        await self._session.sign_in("register", name, password)
        return self.player

    async def login(self, name: str, password: str) -> Player:
        """Rooms and boards stay followed, and are shown afresh as the account sees them."""
        await self._session.sign_in("login", name, password)
        return self.player

    async def logout(self) -> None:
        """Ends the token, and closes the client."""
        try:
            await self._session.ask(encode("logout"))
        except Refused as refusal:
            if refusal.code != "bad_token":  # `bad_token` means that it has ended, and the first reply was lost.
                raise
        await self.__aexit__()

    async def create(self, game: str, config: Json = None, *, key: str | None = None) -> Opened:
        return Opened.read(await self._session.ask(encode("create", game=game, config=config, key=key or _new_key())))

    async def match(self, game: str, *, seats: int | None = None, bots: bool | None = None) -> Opened:
        """Waits to be seated with strangers, or with `bots` with bot accounts. Cancelling it leaves the queue."""
        async with self._pairing:
            try:
                return Opened.read(await self._session.ask(encode("match", game=game, seats=seats, bots=bots)))
            except asyncio.CancelledError:
                if self._online:  # A lost socket has left the queue already.
                    with suppress(Dropped, Refused, TimeoutError):
                        await asyncio.wait_for(self._session.ask(encode("unmatch"), once=True), 5)
                raise

    async def act(self, room: str, action: Json, *, key: str | None = None) -> Acted:
        """Acts exactly once, after this client's earlier actions in the room, and returns once that is on disk."""
        request = encode("act", room=room, key=key or _new_key(), action=action)
        return Acted.read(await self._session.ask(request, lane=f"act {room}"))

    @asynccontextmanager
    async def watch(self, room: str) -> AsyncIterator[Room]:
        start, stop = encode("watch", room=room, patches=True), encode("unwatch", room=room)
        async with self._subscriptions.subscribe(room, start, stop) as subscription:
            yield Room(room, self._session, subscription, self.act)

    @asynccontextmanager
    async def follow(self, board: str, *, top: int | None = None, around: int | None = None) -> AsyncIterator[Board]:
        """If a board is followed twice, both get the `top` and `around` of the later call."""
        start, stop = encode("follow", board=board, top=top, around=around), encode("unfollow", board=board)
        async with self._subscriptions.subscribe(board, start, stop) as subscription:
            yield Board(self._session, subscription, dict)

    async def rooms(self, *, prompted: bool = False) -> AsyncIterator[ListedRoom]:
        """The player's rooms, newest first. With `prompted`, only those that wait for the player."""
        after = None
        while True:
            page = await self._session.ask(encode("rooms", after=after, prompted=prompted))
            for room in page["rooms"]:
                yield ListedRoom.read(room)
            if not (after := page.get("next")):
                return

    def _connection_changed(self, online: bool) -> None:
        if online:
            self._subscriptions.restart()
        if self._on_status and online != self._online:
            self._on_status(online)
        self._online = online


def _new_key() -> str:
    return secrets.token_hex(12)
