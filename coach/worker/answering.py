"""Claiming a player's question and answering it."""

import logging
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from threading import Event
from time import monotonic
from typing import Any

from django.db import transaction
from django.utils import timezone

from games import engine, expert, solver
from games.expert import analysing, playing, weighing
from games.expert.reading import read_piles
from games.expert.results import candidates_as_json
from games.replays import logged_actions

from .. import analyses, backlog, exploring
from ..models import BoardQuestion, Question
from ..tracing import Trace

logger = logging.getLogger(__name__)

#: For the position that was asked about, and for each earlier one.
FIRST_SECONDS, EARLIER_SECONDS = 8.0, 2.5
#: A claim that is not renewed for this long was held by a solver that has died.
LEASE = timedelta(seconds=15)
MOST_CLAIMS = 3
EFFORT = expert.FULL_EFFORT
_REPORT_SECONDS = 0.4
#: How many requests for advice are answered in one pause of a longer search.
_ADVICE_AT_ONCE = 4

expert_is_loaded = Event()


def load_expert() -> None:
    """The first time on a site, this compiles it, which outlasts a lease."""
    if not expert_is_loaded.is_set():
        playing.warm_up()
        expert_is_loaded.set()


def advise_meanwhile() -> None:
    """Advice takes a moment, so it is given in the pauses of a search and not after it."""
    if expert_is_loaded.is_set():
        for _ in range(_ADVICE_AT_ONCE):
            if not any([answer_the_board(), do_next(Question.Kind.ADVICE)]):
                break


def answer_the_board() -> bool:
    """Answer the analysis board's oldest question, and say whether there was one."""
    question = exploring.waiting().order_by("asked_at").first()
    if question is None:
        return False
    load_expert()
    row = BoardQuestion.objects.filter(pk=question.pk)
    try:
        answer = _board_answer(question)
    except Exception:
        logger.exception("The expert could not answer board question %s.", question.pk)
        row.delete()
    else:
        row.update(answer=answer)
    return True


def _board_answer(question: BoardQuestion) -> dict[str, Any]:
    variant = engine.VARIANTS[question.variant]
    if not question.lines:
        return candidates_as_json(playing.candidates(variant, question.piles, effort=EFFORT))
    lines: list[Any] = [list(map(engine.action_from_json, line)) for line in question.lines]
    return {"values": weighing.weigh(read_piles(variant, question.piles), lines, effort=EFFORT)}


def do_next(kind: Question.Kind = Question.Kind.WINNABLE) -> bool:
    """Answer the oldest question of a kind, and say whether there was one."""
    waiting = backlog.questions().filter(kind=kind).select_related("game__deal")
    question = waiting.order_by("asked_at").first()
    if question is None:
        return False
    if kind != Question.Kind.WINNABLE:
        load_expert()
    claim = _Claim(question)
    if not claim.take():
        return True
    if question.claims >= MOST_CLAIMS:
        claim.save(state=Question.State.FAILED)
        return True
    try:
        _ANSWERERS[kind](question, claim)
    except _ClaimLost:
        pass
    except Exception:
        logger.exception("The solver could not answer question %s.", question.pk)
        claim.save(state=Question.State.FAILED)
    return True


def _trace(question: Question, claim: "_Claim") -> None:
    trace = Trace(question.game, question.seq)
    while (index := trace.next_to_search()) is not None:
        seconds = FIRST_SECONDS if index == trace.end else EARLIER_SECONDS
        claim.expect(seconds + (trace.searches_left() - 1) * EARLIER_SECONDS)
        solution = solver.solve(trace.positions[index], seconds=seconds, should_stop=claim.is_lost)
        trace.note(index, solution.verdict, solution.plays)
        if not claim.save(answer=trace.answer()):
            return
    claim.save(answer=trace.answer(), state=Question.State.ANSWERED, progress=1)


def _advise(question: Question, claim: "_Claim") -> None:
    game, position = question.game, question.game.position
    if game.seq != question.seq:
        actions = logged_actions(game, until=question.seq)
        (position,) = deque(engine.replay(game.rules, game.deal.cards, actions), maxlen=1)
    advice = playing.advise(game.rules, engine.visible_piles(position), effort=EFFORT)
    claim.save(answer=advice.as_json(), state=Question.State.ANSWERED, progress=1)


def _analyse(question: Question, claim: "_Claim") -> None:
    def report(done: int, total: int) -> None:
        if claim.is_lost(done / total):
            raise _ClaimLost

    game = question.game
    actions = logged_actions(game, until=question.seq)
    found = analysing.analyse(
        game.rules, game.deal.cards, actions, effort=EFFORT, on_progress=report
    )
    with transaction.atomic():
        if claim.save(state=Question.State.ANSWERED, progress=1):
            analyses.keep(question, found)


_ANSWERERS: dict[str, Callable[[Question, "_Claim"], None]] = {
    Question.Kind.WINNABLE: _trace,
    Question.Kind.ADVICE: _advise,
    Question.Kind.ANALYSIS: _analyse,
}


class _ClaimLost(Exception):
    pass


class _Claim:
    """One solver's hold on a question, until the player cancels or another solver takes over."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._started = self._reported = self._due = monotonic()
        self._progress = 0.0

    def take(self) -> bool:
        claims = self._question.claims
        free = backlog.questions().filter(pk=self._question.pk, claims=claims)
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

    def is_lost(self, share: float | None = None) -> bool:
        """Report that this share is done, or else the share of the time that was expected."""
        now = monotonic()
        if now < self._reported + _REPORT_SECONDS:
            return False
        if share is None:
            share = (now - self._started) / (self._due - self._started)
        self._progress = min(max(self._progress, share), 1)
        advise_meanwhile()
        self._reported = monotonic()
        return not self.save(progress=self._progress)
