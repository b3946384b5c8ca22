"""How a game is scored."""

from dataclasses import dataclass

from .state import Change


@dataclass(frozen=True)
class Scoring:
    start: int = 500
    move_cost: int = 1
    flip: int = 5
    waste_to_column: int = 0
    #: The cost of a move that does not go to a foundation, in a game where those that do are free.
    rearranging_cost: int = 0
    undo_cost: int = 1
    floor: int | None = None
    #: Undo returns to the score before the play, rather than taking back what the play earned.
    undo_restores: bool = False

    def after_play(self, score: int, *, earned: int, is_move: bool) -> int:
        return self._floored(score + earned - (self.move_cost if is_move else 0))

    def after_undo(self, score: int, change: Change) -> int:
        earlier = change.score_before if self.undo_restores else score - change.earned
        return self._floored(earlier - self.undo_cost)

    def _floored(self, score: int) -> int:
        return score if self.floor is None else max(score, self.floor)
