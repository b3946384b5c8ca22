"""Claiming a player's question and answering it."""

import logging
from datetime import timedelta
from time import monotonic
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games import solver

from .models import Question
from .questions import PATIENCE
from .tracing import Trace

logger = logging.getLogger(__name__)

#: For the position that was asked about, and for each earlier one.
FIRST_SECONDS, EARLIER_SECONDS = 8.0, 2.5
#: A claim that is not renewed for this long was held by a solver that has died.
LEASE = timedelta(seconds=15)
MOST_CLAIMS = 3
_REPORT_SECONDS = 0.4


def waiting() -> QuerySet[Question]:
    now = timezone.now()
    is_free = Q(claimed_until=None) | Q(claimed_until__lt=now)
    return Question.objects.unanswered().filter(is_free, asked_at__gt=now - PATIENCE)


def do_next() -> bool:
    """Answer the oldest question, and say whether there was one."""
    question = waiting().select_related("game__deal").order_by("asked_at").first()
    if question is None:
        return False
    claim = _Claim(question)
    if not claim.take():
        return True
    if question.claims >= MOST_CLAIMS:
        claim.save(state=Question.State.FAILED)
        return True
    try:
        _answer(question, claim)
    except Exception:
        logger.exception("The solver could not answer question %s.", question.pk)
        claim.save(state=Question.State.FAILED)
    return True


def _answer(question: Question, claim: "_Claim") -> None:
    trace = Trace(question.game, question.seq)
    while (index := trace.next_to_search()) is not None:
        seconds = FIRST_SECONDS if index == trace.end else EARLIER_SECONDS
        claim.expect(seconds + (trace.searches_left() - 1) * EARLIER_SECONDS)
        solution = solver.solve(trace.positions[index], seconds=seconds, should_stop=claim.is_lost)
        trace.note(index, solution.verdict, solution.plays)
        if not claim.save(answer=trace.answer()):
            return
    claim.save(answer=trace.answer(), state=Question.State.ANSWERED, progress=1)


class _Claim:
    """One solver's hold on a question, until the player cancels or another solver takes over."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._started = self._reported = self._due = monotonic()
        self._progress = 0.0

    def take(self) -> bool:
        claims = self._question.claims
        free = waiting().filter(pk=self._question.pk, claims=claims)
        until = timezone.now() + LEASE
        return free.update(state=Question.State.RUNNING, claims=claims + 1, claimed_until=until) > 0

    def save(self, **fields: Any) -> bool:
        """Renew the claim with these changes, or say that it is no longer held."""
        held = Question.objects.filter(
            pk=self._question.pk, state=Question.State.RUNNING, claims=self._question.claims + 1
        )
        return held.update(claimed_until=timezone.now() + LEASE, **fields) > 0

    def expect(self, seconds: float) -> None:
        self._due = monotonic() + seconds

    def is_lost(self) -> bool:
        now = monotonic()
        if now < self._reported + _REPORT_SECONDS:
            return False
        self._reported = now
        share = (now - self._started) / (self._due - self._started)
        self._progress = min(max(self._progress, share), 1)
        return not self.save(progress=self._progress)
