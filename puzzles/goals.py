"""What a puzzle can ask for, judged on the engine's positions."""

from enum import StrEnum

from games.engine import Position
from games.engine.state import DONE, STOCK, face_down


class Goal(StrEnum):
    SPACE = "space"
    RUN = "run"
    #: Turn up a card, and end with a column still empty.
    TURN = "turn"

    def suits(self, start: Position) -> bool:
        """Whether it makes sense to set this goal here."""
        return self is Goal.RUN or _spaces(start) == (self is Goal.TURN)

    def is_reached(self, start: Position, now: Position) -> bool:
        match self:
            case Goal.SPACE:
                return _spaces(now) > 0
            case Goal.RUN:
                return now.runs > start.runs
            case Goal.TURN:
                return _spaces(now) > 0 and face_down(now.piles) < face_down(start.piles)


def columns_of(position: Position) -> list[str]:
    return [name for name in position.piles if name not in {STOCK, DONE}]


def _spaces(position: Position) -> int:
    return sum(not position.piles[name] for name in columns_of(position))
