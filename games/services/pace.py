"""Telling a game that a person played from a line of moves that a script posted."""

from datetime import datetime, timedelta

from django.conf import settings

from .. import engine
from ..engine.policies.sides import FOUNDATIONS
from ..models import Game
from ..replays import logged_actions

#: Kept up over a whole game. A person may beat it for a few moves, but not from end to end.
MOST_MOVES_A_SECOND = 4
#: Too few moves to judge by.
FREE_MOVES = 5


def judge(game: Game, ended_at: datetime) -> None:
    """Mark a game as too fast, or else see that its time is one that a person could have played in.

    The game's own clock stands still while a board is offline, whose moves then arrive all at once.
    So a time that is too short for the moves gives way to the whole time since the deal was shown,
    as the server saw it, and only if that is too short as well was the game too fast.
    """
    whole = max(ended_at - (game.starts_at or game.created_at), timedelta())
    shortest = min(whole.total_seconds(), game.seconds)
    if not settings.CHECK_PACE or _is_possible(game.moves, shortest):
        return
    moves = _moves_by_hand(game)
    game.too_fast = not _is_possible(moves, whole.total_seconds())
    if not (game.too_fast or _is_possible(moves, game.seconds)):
        game.milliseconds = whole // timedelta(milliseconds=1)


def _is_possible(moves: int, seconds: float) -> bool:
    return moves <= FREE_MOVES + seconds * MOST_MOVES_A_SECOND


def _moves_by_hand(game: Game) -> int:
    """Leaves out what can repeat by itself: deals, Undo and Redo, and cards going home."""
    plays = engine.standing_plays(logged_actions(game, until=game.seq)).values()
    return sum(
        isinstance(play, engine.Move) and play.target not in FOUNDATIONS.names for play in plays
    )
