"""The solver's round of work. It finds all of it in the database, so a crash loses none."""

import logging
from collections.abc import Sequence
from time import monotonic, sleep

from django.core.cache import cache
from django.utils.module_loading import import_string

from core import chores
from core.backends import DATABASE_TROUBLE
from games import solver
from games.engine import SPIDER_LEVELS

from .. import analyses, backlog, exploring
from ..models import Question
from . import answering, stocking

logger = logging.getLogger(__name__)

#: With nothing to stock, the pool is counted again after this long.
_FULL_SECONDS = 3
_POLL_SECONDS = 0.2
#: While an analysis board is in use: how often its next question is looked for, and for how long.
_STAND_BY_POLL_SECONDS, _STAND_BY_SECONDS = 0.05, 0.5
_FAILED_CHORE_SECONDS = 5 * 60
#: The questions of a player who is in the middle of a game.
_AT_THE_TABLE = (Question.Kind.ADVICE, Question.Kind.WINNABLE)


def work(*, seconds: float) -> bool:
    """Start no new round after `seconds`, and say whether there was anything to do."""
    # Before any claim is made: compiling outlasts a lease.
    solver.warm_up()
    deadline, has_worked = monotonic() + seconds, False
    while monotonic() < deadline and (
        any([do_awaited_chores(), do_round(), do_chores()]) or _stand_by()
    ):
        has_worked = True
    return has_worked


def do_round() -> bool:
    """Give each kind of question one turn, and say whether there was anything to do.

    The pool is stocked when nobody is waiting, and between the analyses of a backlog.
    """
    answered = [answering.answer_the_board(), *map(answering.do_next, _AT_THE_TABLE)]
    queued = backlog.questions().filter(kind=Question.Kind.ANALYSIS)
    is_released = not queued.exists() and analyses.release_next()
    if answering.do_next(Question.Kind.ANALYSIS):
        if is_released or queued.exists():
            _stock(yielding_to=_AT_THE_TABLE)
        return True
    if any(answered):
        return True
    # Ahead of its first question, but not ahead of a new site's first deals.
    is_loaded = answering.expert_is_loaded.is_set()
    if not is_loaded and backlog.most_wanted(backlog.pooled()) not in SPIDER_LEVELS:
        answering.load_expert()
    return _stock(yielding_to=list(Question.Kind))


def do_awaited_chores() -> bool:
    """They never give way, though advice is given in their pauses."""
    return _take_turns(chores.due(is_awaited=True), yielding_to=[])


def do_chores() -> bool:
    """Give each chore that is due one turn, unless a player is waiting."""
    if not answering.expert_is_loaded.is_set() or backlog.is_anybody_waiting():
        return False
    return _take_turns(chores.due(), yielding_to=list(Question.Kind))


def _take_turns(due: list[chores.Chore], *, yielding_to: Sequence[Question.Kind]) -> bool:
    for chore in due:
        try:
            import_string(chore.turn)(_QuestionPoller(yielding_to))
        except DATABASE_TROUBLE:
            raise
        except Exception:
            logger.exception("The chore %s failed. It will be tried again.", chore.turn)
            chores.rest(chore, seconds=_FAILED_CHORE_SECONDS)
    return bool(due)


def _stand_by() -> bool:
    """Wait for the analysis board's next question, if one is in use. A restart takes seconds."""
    if not exploring.recent().exists():
        return False
    until = monotonic() + _STAND_BY_SECONDS
    while monotonic() < until and not exploring.waiting().exists():
        sleep(_STAND_BY_POLL_SECONDS)
    return True


def _stock(*, yielding_to: Sequence[Question.Kind]) -> bool:
    if cache.get("pool-is-full"):
        return False
    if stocking.do_next(should_stop=_QuestionPoller(yielding_to)):
        return True
    cache.set("pool-is-full", True, _FULL_SECONDS)
    return False


class _QuestionPoller:
    """Whether a question of these kinds is waiting. What yields to any yields to awaited chores.

    A search asks very often, so the queries are throttled.
    """

    def __init__(self, kinds: Sequence[Question.Kind]) -> None:
        self._kinds, self._polled_at, self._is_waiting = kinds, monotonic(), False

    def __call__(self) -> bool:
        if not self._is_waiting and monotonic() > self._polled_at + _POLL_SECONDS:
            answering.advise_meanwhile()
            is_asked = backlog.questions().filter(kind__in=self._kinds).exists()
            self._is_waiting = is_asked or bool(self._kinds and _is_awaited())
            self._polled_at = monotonic()
        return self._is_waiting


def _is_awaited() -> bool:
    return bool(chores.due(is_awaited=True)) or exploring.waiting().exists()
