"""A goal that ends a game before its last card is home, and the limit on getting there."""

from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from . import engine


class GoalKind(StrEnum):
    HOME = "home"
    TURNED = "turned"
    SCORE = "score"
    WIN = "win"


class Goal(NamedTuple):
    """It has at most one limit. Only the plays that stand count, so Undo gives one back."""

    kind: GoalKind
    #: For a win, how many cards that takes home.
    target: int
    moves: int | None = None
    deals: int | None = None

    def __str__(self) -> str:
        """`home 20 60 -`, as it is stored."""
        return " ".join("-" if part is None else str(part) for part in self)

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"kind": self.kind.value}

    def progress(self, position: engine.Position) -> int:
        match self.kind:
            case GoalKind.TURNED:
                return position.turned_up
            case GoalKind.SCORE:
                return position.score
        return position.progress

    def is_reached(self, position: engine.Position) -> bool:
        return self.progress(position) >= self.target

    def cost(self, play: engine.Action) -> int:
        """How much of the limit a play uses."""
        limit = self.moves if isinstance(play, engine.Move) else self.deals
        return int(limit is not None)

    def is_missed(self, spent: int) -> bool:
        """Whether no play is left. With the deals used up, the cards on the table still move."""
        return spent == self.moves

    def allows(self, play: engine.Play, spent: int) -> bool:
        return not (self.is_missed(spent) or (self.cost(play) and spent == self.deals))


@lru_cache(maxsize=1024)
def read_goal(text: str) -> Goal:
    kind, target, *limits = text.split()
    return Goal(GoalKind(kind), int(target), *(None if n == "-" else int(n) for n in limits))
