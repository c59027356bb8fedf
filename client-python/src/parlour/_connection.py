"""One socket, from its opening to its loss. It matches replies to requests, and never sends anything twice."""

import asyncio
import itertools
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from ._shapes import Frame, Refused

HEARTBEAT_SECONDS = 10
MESSAGE_BYTES = 2**20
# Room for the `id` that `Connection.ask` adds to a request.
ID_BYTES = 32
# The close codes that blame a frame of ours. Requests fail on these, since sending them again would close the next
# socket too.
OUR_FAULT = {1002, 1003, 1007, 1009}


class Dropped(Exception):
    """The socket is lost, or never opened. A request on it may or may not have happened."""


def socket_address(site: str) -> str:
    url = urlsplit(site)
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
        raise ValueError(f"`{site}` is not a server's address, which looks like http://127.0.0.1:8080.")
    return f"{url.scheme.replace('http', 'ws')}://{url.netloc}{url.path.rstrip('/')}/ws"


def encode(kind: str, **fields: object) -> str:
    """A request without its id, and without the fields that are None."""
    request = {"type": kind} | {name: value for name, value in fields.items() if value is not None}
    body = json.dumps(request, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    if len(body.encode()) > MESSAGE_BYTES - ID_BYTES:
        raise Refused("too_large", "That is more than the 1 MiB that one request can hold.")
    return body


class Connection:
    def __init__(self, socket: ClientConnection, pushed: Callable[[Frame], None]) -> None:
        self.lost = asyncio.Event()
        self._socket = socket
        self._pushed = pushed
        self._ids = itertools.count(1)
        self._replies: dict[int, asyncio.Future[Frame | None]] = {}

    async def ask(self, body: str) -> Frame:
        if self.lost.is_set():
            raise Dropped
        number = next(self._ids)
        self._replies[number] = asyncio.get_running_loop().create_future()
        try:
            with suppress(ConnectionClosed):  # The reader hears of it too, and settles the reply.
                await self._socket.send(f'{{"id":{number},{body[1:]}')
            reply = await self._replies[number]
        finally:
            del self._replies[number]
        # `hello_first` means that the token was ended under this socket, as the next hello will say.
        if reply is None or reply.get("code") == "hello_first":
            self.lost.set()
            raise Dropped
        if reply["type"] == "error":
            raise Refused(reply["code"], reply["message"], reply.get("retry_after"))
        return reply

    async def read(self) -> None:
        refusal: Frame | None = None
        try:
            while not self.lost.is_set():
                self._received(json.loads(await self._socket.recv()))
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in OUR_FAULT:
                refusal = {"type": "error", "code": "bad_request", "message": f"The server hung up: {closed.rcvd}"}
        except json.JSONDecodeError:
            pass  # The server sends only JSON, so this socket is broken and is given up.
        finally:
            self.lost.set()
            for reply in self._replies.values():
                if not reply.done():
                    reply.set_result(refusal)

    def _received(self, frame: Frame) -> None:
        if frame["type"] == "signed_out":
            self.lost.set()
        elif frame["type"] not in ("ok", "error"):
            self._pushed(frame)
        elif (reply := self._replies.get(frame["id"])) and not reply.done():
            reply.set_result(frame)


@asynccontextmanager
async def dial(address: str, pushed: Callable[[Frame], None]) -> AsyncIterator[Connection]:
    try:
        socket = await connect(
            address,
            proxy=None,
            ping_interval=HEARTBEAT_SECONDS,
            ping_timeout=HEARTBEAT_SECONDS,
            close_timeout=1,
            max_size=4 * MESSAGE_BYTES,  # A view may take all of the limit, and `you` comes with it.
        )
    except (OSError, EOFError, WebSocketException) as error:
        raise Dropped from error
    connection = Connection(socket, pushed)
    reader = asyncio.create_task(connection.read())
    try:
        yield connection
    finally:
        await socket.close()
        await reader
