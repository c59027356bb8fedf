"""Plays one game of tic-tac-toe against whoever else is waiting: `python bot.py [URL]`.

It needs only `pip install websockets`. Unlike the SDKs, it does not reconnect.
"""

import json
import secrets
import sys
from typing import Any

from websockets.sync.client import ClientConnection, connect

FAVOURITES = [4, 0, 2, 6, 8, 1, 3, 5, 7]  # The centre, the corners, the edges.


def ask(socket: ClientConnection, **request: object) -> dict[str, Any]:
    """Sends a request and returns its reply. It is for use before any push is due."""
    socket.send(json.dumps({"id": 0, **request}))
    reply: dict[str, Any] = json.loads(socket.recv())
    if reply["type"] == "error":
        sys.exit(reply["message"])
    return reply


site = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080"
with connect(site.replace("http", "ws", 1).rstrip("/") + "/ws") as socket:
    ask(socket, type="hello", protocol=1)
    print("Waiting for an opponent", flush=True)
    opened = ask(socket, type="match", game="tictactoe")
    print("Playing at", opened["url"], flush=True)
    ask(socket, type="watch", room=opened["room"])

    me = None
    for number, message in enumerate(map(json.loads, socket), start=1):
        if message["type"] != "state":
            continue
        view, me = message["view"], me or message["you"]["marks"][0]
        if view["result"]:
            winner = view["result"]["winner"]
            print("Result:", {None: "drawn", me: "won"}.get(winner, "lost"))
            break
        if view["turn"] == me:
            cell = next(cell for cell in FAVOURITES if view["board"][cell] is None)
            move = {"type": "move", "cell": cell, "round": view["round"]}
            act = {"type": "act", "room": opened["room"], "action": move}
            socket.send(json.dumps({**act, "id": number, "key": secrets.token_hex(8)}))
