"""Keeps one player connected. A request is sent again until it has an answer, but never as another player."""

import asyncio
import itertools
import random
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from ._connection import HEARTBEAT_SECONDS, Connection, Dropped, dial, encode, socket_address
from ._shapes import Frame, Player, Refused

FIRST_PAUSE, LONGEST_PAUSE = 0.2, 3.0
# Passwords are hashed a few at a time, so in a crowd the answer is slow on a healthy socket.
SIGN_IN_SECONDS = 60
TEMPORARY = ("rate_limited", "unavailable")


@dataclass(frozen=True)
class _SignIn:
    request: str
    login: str
    done: asyncio.Future[None]


class Session:
    def __init__(self, sites: Sequence[str], token: str | None, listener: Callable[[bool], None]) -> None:
        """`listener` hears True of each socket that is accepted, and False of each that fails or is lost."""
        if not sites:
            raise ValueError("Give at least one address.")
        self.token = token
        self.player: Player | None = None
        self.clock_offset = 0.0
        self.pushed: Callable[[Frame], None] = lambda _: None
        self._addresses = [socket_address(site) for site in sites]
        self._listener = listener
        self._connection: Connection | None = None
        self._ending: Refused | None = None
        self._signing_in: _SignIn | None = None
        self._changed = asyncio.Event()
        self._lanes: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self) -> None:
        """Reconnects until it is cancelled or the server refuses the player."""
        longest = FIRST_PAUSE
        try:
            for address in itertools.cycle(self._addresses):
                with suppress(Dropped, TimeoutError):
                    async with dial(address, self.pushed) as connection:
                        await self._greet(connection)
                        self._connection, longest = connection, FIRST_PAUSE
                        self._listener(True)
                        self.notify()
                        await connection.lost.wait()
                self._listener(False)
                # The pause is random, so that clients that were dropped together do not all return at once.
                await asyncio.sleep(random.uniform(0, longest))
                longest = min(2 * longest, LONGEST_PAUSE)
        except Refused as refusal:
            self._ending = refusal
        finally:
            self._ending = self._ending or Refused("closed", "The client is closed.")
            self.notify()

    def notify(self) -> None:
        """Has every `wait` test its condition again."""
        self._changed.set()
        self._changed = asyncio.Event()

    async def wait(self, condition: Callable[[], object]) -> None:
        """Waits until `condition` holds, and fails once the session has ended."""
        while not self._ending:
            if condition():
                return
            await self._changed.wait()
        raise self._ending

    async def online(self) -> Connection:
        await self.wait(lambda: self._connection and not self._connection.lost.is_set())
        assert self._connection
        return self._connection

    async def ask(self, body: str, *, lane: str | None = None, once: bool = False) -> Frame:
        """Requests of one `lane` go one at a time, which keeps their order.

        A request is sent again after a drop, unless `once` is given: then it raises `Dropped`.
        """
        if not self.player:
            raise Refused("closed", "The client is not connected. Use it in `async with`.")
        player_id = self.player.id
        async with self._lanes.setdefault(lane, asyncio.Lock()) if lane else nullcontext():
            while True:
                connection = await self.online()
                if self.player.id != player_id:
                    raise Refused("signed_out", "You were signed out before that was confirmed.")
                try:
                    return await connection.ask(body)
                except Dropped:
                    if once:
                        raise
                except Refused as refusal:
                    await _wait_out(refusal)

    async def sign_in(self, kind: str, name: str, password: str) -> None:
        """Drops the socket, and signs in first thing on the next, so no request is in flight as the player changes."""
        request, login = (encode(each, name=name, password=password) for each in (kind, "login"))
        await self.wait(lambda: not self._signing_in)
        done = asyncio.get_running_loop().create_future()
        self._signing_in = _SignIn(request, login, done)
        if self._connection:
            self._connection.lost.set()
        await self.wait(done.done)
        done.result()

    async def _greet(self, connection: Connection) -> None:
        try:
            self._welcomed(await self._hello(connection, self.token))
        except Refused as refusal:
            if not self._signing_in or refusal.code != "bad_token":
                raise
            # A sign-up ends the guest's token, so one whose reply was lost is finished by logging in.
            await self._hello(connection, None)
            try:
                await self._sign_in(connection, self._signing_in.login)
            except Refused:
                raise refusal from None
            self._signed_in(None)
        if self._signing_in:
            try:
                await self._sign_in(connection, self._signing_in.request)
            except Refused as refusal:
                self._signed_in(refusal)
            else:
                self._signed_in(None)

    async def _hello(self, connection: Connection, token: str | None) -> Frame:
        while True:
            try:
                async with asyncio.timeout(2 * HEARTBEAT_SECONDS):
                    return await connection.ask(encode("hello", protocol=1, token=token))
            except Refused as refusal:
                if refusal.code in ("unavailable", "internal"):
                    raise Dropped from refusal  # The next address may be a node that works.
                await _wait_out(refusal)

    async def _sign_in(self, connection: Connection, request: str) -> None:
        try:
            async with asyncio.timeout(SIGN_IN_SECONDS):
                self._welcomed(await connection.ask(request))
        except Refused as refusal:
            if refusal.code == "unavailable":
                raise Dropped from refusal
            raise

    def _signed_in(self, refusal: Refused | None) -> None:
        assert self._signing_in
        done, self._signing_in = self._signing_in.done, None
        if refusal:
            done.set_exception(refusal)
        else:
            done.set_result(None)

    def _welcomed(self, welcome: Frame) -> None:
        self.token, self.player = welcome["token"], Player.read(welcome["player"])
        self.clock_offset = welcome["now"] - time.time() * 1000


async def _wait_out(refusal: Refused) -> None:
    """Waits for as long as the server asked and up to half as much more, or raises a refusal that is final."""
    if refusal.code not in TEMPORARY:
        raise refusal
    await asyncio.sleep((refusal.retry_after or 200) / 1000 * random.uniform(1, 1.5))
