"""The solver's round of work. It finds all of it in the database, so a crash loses none."""

from collections.abc import Sequence
from time import monotonic

from django.core.cache import cache
from django.db.models import Count

from games import expert, solver
from games.models import PooledDeal
from games.services import pool

from .. import analyses
from ..models import Question
from . import answering, stocking
from .puzzles import stocking as puzzles

#: With nothing to stock, the pool is counted again after this long.
_FULL_SECONDS = 3
_POLL_SECONDS = 0.2
#: The questions of a player who is in the middle of a game.
_AT_THE_TABLE = (Question.Kind.ADVICE, Question.Kind.WINNABLE)


def work(*, seconds: float) -> None:
    """Work until nothing is left, starting no new round after `seconds`."""
    # Before any claim is made: compiling outlasts a lease.
    solver.warm_up()
    deadline = monotonic() + seconds
    while monotonic() < deadline:
        is_busy = do_round()
        if not (_stock_puzzles(only_if_scarce=is_busy) or is_busy):
            break


def do_round() -> bool:
    """Give each kind of question one turn, and say whether there was anything to do.

    The pool is stocked when nobody is waiting, and between the analyses of a backlog.
    """
    answered = [answering.do_next(kind) for kind in _AT_THE_TABLE]
    queued = answering.waiting().filter(kind=Question.Kind.ANALYSIS)
    is_released = not queued.exists() and analyses.release_next()
    if answering.do_next(Question.Kind.ANALYSIS):
        if is_released or queued.exists():
            _stock(yielding_to=_AT_THE_TABLE)
        return True
    if any(answered):
        return True
    # Ahead of its first question, but not ahead of a new site's first deals.
    if not answering.expert_is_loaded.is_set() and _has_spider_deals():
        answering.load_expert()
    return _stock(yielding_to=list(Question.Kind))


def _has_spider_deals() -> bool:
    pooled = PooledDeal.objects.filter(variant__in=expert.LEVELS).values("variant")
    stocked = pooled.annotate(held=Count("pk")).filter(held__gt=pool.RESERVE)
    return stocked.count() == len(expert.LEVELS)


def _stock(*, yielding_to: Sequence[Question.Kind]) -> bool:
    if cache.get("pool-is-full"):
        return False
    if stocking.do_next(should_stop=_QuestionPoller(yielding_to)):
        return True
    cache.set("pool-is-full", True, _FULL_SECONDS)
    return False


def _stock_puzzles(*, only_if_scarce: bool) -> bool:
    if not answering.expert_is_loaded.is_set() or answering.waiting().exists():
        return False
    return puzzles.do_next(_QuestionPoller(list(Question.Kind)), only_if_scarce=only_if_scarce)


class _QuestionPoller:
    """Whether a question is waiting. A search asks very often, so the query is throttled."""

    def __init__(self, kinds: Sequence[Question.Kind]) -> None:
        self._kinds, self._polled_at, self._is_waiting = kinds, monotonic(), False

    def __call__(self) -> bool:
        if not self._is_waiting and monotonic() > self._polled_at + _POLL_SECONDS:
            answering.advise_meanwhile()
            self._is_waiting = answering.waiting().filter(kind__in=self._kinds).exists()
            self._polled_at = monotonic()
        return self._is_waiting
