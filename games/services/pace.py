"""Telling a game that a person played from a line of moves that a script posted."""

from datetime import datetime

from django.conf import settings

from .. import engine
from ..engine import notation
from ..engine.policies.sides import FOUNDATIONS
from ..models import Game

#: Several times what the quickest players keep up, so that no person comes near it.
MOST_MOVES_A_SECOND = 8
#: Too few moves to judge by.
FREE_MOVES = 5


def is_too_fast(game: Game, ended_at: datetime) -> bool:
    """Judged on the whole time since the deal was shown, as the server saw it.

    The game's own clock would not do: it stands still while a board is offline, whose moves then
    arrive all at once.
    """
    if not settings.CHECK_PACE:
        return False
    seconds = max((ended_at - (game.starts_at or game.created_at)).total_seconds(), 0)
    possible = FREE_MOVES + seconds * MOST_MOVES_A_SECOND
    return game.moves > possible and _moves_by_hand(game) > possible


def _moves_by_hand(game: Game) -> int:
    """Leaves out what can repeat by itself: deals, Undo and Redo, and cards going home."""
    standing: list[engine.Action] = []
    for text in game.log.order_by("seq").values_list("action", flat=True):
        action = notation.read_action(text)
        if isinstance(action, engine.Undo):
            standing.pop()
        else:
            standing.append(action)
    return sum(
        isinstance(action, engine.Move) and action.target not in FOUNDATIONS.names
        for action in standing
    )
