"""The Python SDK for Parlour. A `Client` is one player, and `play` is a whole bot."""

from ._bot import play
from ._client import Client
from ._followed import Board, Room
from ._shapes import Acted, Json, ListedRoom, Opened, Player, Refused, Snapshot

__all__ = ["Acted", "Board", "Client", "Json", "ListedRoom", "Opened", "Player", "Refused", "Room", "Snapshot", "play"]
