"""What a room's state means to a bot. Tic-tac-toe has a view of its own, and every other game is at a table."""

from dataclasses import dataclass
from typing import Self

from ._shapes import Json, Snapshot


@dataclass(frozen=True)
class Seat:
    # Whether the bot sits in a round in play that pairing could have made: its room's first, with a clock on moves.
    playing: bool
    to_move: bool
    outcome: str
    view: Json

    @classmethod
    def of(cls, now: Snapshot) -> Self:
        view, you = now.view, now.you
        if now.game == "tictactoe":
            # Either player may start the next round at any time, so the first one's end can be missed.
            result = {1: view, 2: view["previous"]}.get(view["round"], {}).get("result")
            playing = view["round"] == 1 and not result and bool(view.get("move_by") and you["marks"])
            won = result and result["winner"] in you["marks"]
            outcome = "unknown" if not result else "won" if won else "lost" if result["winner"] else "drawn"
            return cls(playing, view["turn"] in you["marks"], outcome, view)

        playing = view["round"] == 1 and view["phase"] == "playing" and bool(view.get("move_seconds"))
        seat, outcome = you.get("played_as", you["seat"]), "unknown"
        if view["result"] and seat is not None:
            places = view["result"]["places"]
            outcome = "drawn" if len(set(places)) == 1 else "won" if places[seat] == 1 else "lost"
        return cls(playing and seat is not None, seat in view["turn"], outcome, view["game"])


def wrapped(game: str, action: Json) -> Json:
    """Turns the action that `choose` gave into the one that the room takes."""
    return {**action, "round": 1} if game == "tictactoe" else {"type": "play", "action": action}
