"""Judging a line of plays on the cards that its player could see before it began.

A refused batch is not stored. If a refusal could depend on a card that the batch itself turns up,
a player could ask about that card for free, one guess at a time.
"""

from .actions import Move, Play
from .cards import UNSEEN
from .errors import IllegalAction
from .messages import Message
from .rules import apply, undo
from .state import Change, Position
from .visible import as_seen

_JUST_TURNED = UNSEEN.turned()


class UnseenCard(IllegalAction):
    code = "unseen_card"

    def __init__(self) -> None:
        super().__init__(Message("unseen_card"))


class BlindJudge:
    """Makes each play on a copy with its unseen cards blanked. A play legal there is legal."""

    def __init__(self, position: Position) -> None:
        self._seen = as_seen(position)

    def check_certain(self) -> None:
        """Refuse to go on if a card just turned may have finished a run, or the game."""
        if self._seen.variant.may_hide_a_run(self._seen.piles):
            raise UnseenCard

    def play(self, play: Play) -> None:
        if isinstance(play, Move):
            piles = self._seen.piles
            touched = piles.get(play.source, ())[-1:] + piles.get(play.target, ())[-1:]
            if _JUST_TURNED in touched:
                raise UnseenCard
        self._seen = apply(self._seen, play).position

    def undo(self, change: Change) -> None:
        self._seen = undo(self._seen, change)
