"""Work for the solver's process other than players' questions, such as composing puzzles."""

from collections.abc import Callable
from typing import NamedTuple, cast

from django.core.cache import BaseCache, caches
from django.utils.connection import ConnectionProxy

#: A cache that the solver's process shares with the servers, and that outlasts it.
solver_cache = cast(BaseCache, ConnectionProxy(caches, "shared"))


class Chore(NamedTuple):
    is_due: Callable[[], bool]
    #: A function's dotted path, since only the solver's process may import Numba.
    turn: str
    #: Whether a player is waiting for it, so that it goes ahead of other work.
    is_awaited: bool


_chores: list[Chore] = []


def chore(turn: str, *, is_due: Callable[[], bool], is_awaited: bool = False) -> None:
    """Declare a chore, in an app's `tasks.py`.

    The server asks `is_due` every few seconds, and starts the solver's process for it. That calls
    `turn(should_stop)` for as long as it is due, so a turn does a few seconds' work at most, and
    gives way when `should_stop()` says that a player has a question.
    """
    _chores.append(Chore(is_due, turn, is_awaited))


def due(*, is_awaited: bool = False) -> list[Chore]:
    declared = (each for each in _chores if each.is_awaited == is_awaited)
    return [each for each in declared if each.is_due() and not solver_cache.get(each.turn)]


def rest(failed: Chore, *, seconds: float) -> None:
    solver_cache.set(failed.turn, True, seconds)
