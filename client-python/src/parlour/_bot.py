"""A bot that plays rated rounds for ever, from one function."""

import asyncio
import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from ._client import Client
from ._followed import Room
from ._seat import Seat, wrapped
from ._shapes import Json, Refused

# How often to look for a round that waits for the bot, since the reply to `match` can be lost with its socket.
LOOK_SECONDS = 3
# How long after a refused action the function is asked again, if the room has not changed.
RETRY_SECONDS = 1
BAD_TOKEN = "The bot's token is missing, wrong or has been replaced. Its owner's account page gives a new one."


def _print(line: str) -> None:
    print(line, flush=True)


async def play(
    site: str | Sequence[str],
    game: str,
    choose: Callable[[Json, Json], Json],
    *,
    token: str | None,
    seats: int | None = None,
    bots: bool | None = None,
    log: Callable[[str], None] = _print,
) -> NoReturn:
    """Plays `game` against whoever pairing finds, round after round, until it is cancelled.

    On each of the bot's turns, `choose(view, you)` gives the game's action, or None to wait. It may be async. At a
    table, `view` is the rules' view, and `you` has the bot's `seat`, and the rules' `you` as `game`.

    It rides out drops and restarts, and first finishes a round that is in play. It raises what `choose` raises, and
    `Refused` if the token is bad or the server will not pair this game.
    """
    if not token:
        raise Refused("bad_token", BAD_TOKEN)
    home = (site if isinstance(site, str) else site[0]).rstrip("/")

    def status_changed(online: bool) -> None:
        log(f"Connected to {home}" if online else f"Cannot reach {home}. Trying again.")

    try:
        async with Client(site, token=token, on_status=status_changed) as client:
            if client.player.guest:
                raise Refused("account_required", "That is a guest's token, and guests are not rated. Use a bot's.")
            try:
                async with asyncio.TaskGroup() as tasks:
                    await _Bot(client, tasks, home, game, choose, log).run(seats, bots)
            except ExceptionGroup as failures:
                raise failures.exceptions[0] from failures.exceptions[0].__cause__
    except Refused as refusal:
        raise (Refused("bad_token", BAD_TOKEN) if refusal.code == "bad_token" else refusal) from None
    raise AssertionError("A bot ends only by failing.")


class _Bot:
    def __init__(
        self,
        client: Client,
        tasks: asyncio.TaskGroup,
        home: str,
        game: str,
        choose: Callable[[Json, Json], Json],
        log: Callable[[str], None],
    ) -> None:
        self._client, self._tasks, self._home = client, tasks, home
        self._game, self._choose, self._log = game, choose, log
        self._rounds: dict[str, asyncio.Task[None]] = {}

    async def run(self, seats: int | None, bots: bool | None) -> NoReturn:
        async for listed in self._client.rooms():
            if listed.game == self._game:
                self._enter(listed.room)
                break
        self._tasks.create_task(self._look_for_rounds())
        while True:
            while self._rounds:
                await asyncio.wait(self._rounds.values())
            self._log("Waiting for an opponent")
            self._enter((await self._client.match(self._game, seats=seats, bots=bots)).room)

    async def _look_for_rounds(self) -> NoReturn:
        while True:
            async for listed in self._client.rooms(prompted=True):
                if listed.game == self._game:
                    self._enter(listed.room)
            await asyncio.sleep(LOOK_SECONDS)

    def _enter(self, room: str) -> None:
        """Rounds are played side by side, or two bots could each wait for the other in a different room."""
        if room not in self._rounds:
            self._rounds[room] = self._tasks.create_task(self._visit(room))

    async def _visit(self, id: str) -> None:
        try:
            async with self._client.watch(id) as room:
                if Seat.of(room.current).playing:
                    self._log(f"Playing at {self._home}/r/{id}")
                    self._log(f"Result: {await self._play_round(room)}")
        except Refused as refusal:
            if refusal.code not in ("no_such_room", "internal"):
                raise
            self._log(f"Left {self._home}/r/{id}: {refusal}")
        finally:
            del self._rounds[id]

    async def _play_round(self, room: Room) -> str:
        while (seat := Seat.of(now := room.current)).playing:
            wanted, patience = now.seq + 1, None
            action = self._choose(seat.view, now.you) if seat.to_move else None
            if inspect.isawaitable(action):
                action = await action
            if action is not None:
                try:
                    wanted = max(wanted, (await room.act(wrapped(self._game, action))).seq)
                except Refused as refusal:
                    self._log(f"Refused: {refusal}")
                    patience = RETRY_SECONDS
            await _reach(room, wanted, patience)
        return seat.outcome


async def _reach(room: Room, seq: int, seconds: float | None) -> None:
    """Waits until the room has reached `seq`, or for `seconds` at most."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await room.until(lambda now: now.seq >= seq)
