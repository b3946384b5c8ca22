"""What a player can ask for, and its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Move:
    source: str
    target: str
    count: int = 1
    #: Said to be part of the Undo or Redo before it. See `is_joined`.
    joined: bool = field(default=False, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class StockDeal:
    """Deal from the stock, or turn the waste over."""


#: The released name of `StockDeal`. Elsewhere a `Deal` is the model that holds a game's cards.
Deal = StockDeal


@dataclass(frozen=True, slots=True)
class Undo:
    joined: bool = field(default=False, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Resign:
    pass


#: The actions that move cards forward, and so can be undone.
Play = Move | StockDeal
Action = Play | Undo | Resign

_PLAIN: dict[str, Action] = {"deal": StockDeal(), "undo": Undo(), "resign": Resign()}
_PLAIN_TYPES = {action: name for name, action in _PLAIN.items()}
ACTION_TYPES = ("move", *_PLAIN)


def action_to_json(action: Action) -> dict[str, Any]:
    if isinstance(action, Move):
        return {"type": "move", "from": action.source, "to": action.target, "count": action.count}
    return {"type": _PLAIN_TYPES[action]}


def action_from_json(data: Mapping[str, Any]) -> Action:
    """The action that well-formed JSON describes."""
    joined = data.get("joined", False)
    if data["type"] == "move":
        return Move(data["from"], data["to"], data.get("count", 1), joined)
    return Undo(joined) if data["type"] == "undo" else _PLAIN[data["type"]]
