"""Dealing a player's costliest choices back to them, by spaced repetition.

The mistakes are read from their analyses. One has a row of its own only once it has been tried.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, cached_property
from typing import Any, cast
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games import engine
from games.engine import Play
from games.engine.visible import as_seen
from games.expert.endings import Ending
from games.replays import logged_actions

from .. import exploring, secrecy
from ..models import Analysis, Revision
from . import exercises
from .exercises import Exercise, Result, Try

#: From the analysis to the first try, and after each miss. The last is repeated.
WAITS = (timedelta(days=2), timedelta(days=3), timedelta(days=7))
LATEST_ANALYSES = 100
#: A longer line is too much to ask anybody to find.
LONGEST_ANSWER = 15
#: In logits. A mistake lost at least twice this, and the expert is not sure of less.
AS_GOOD = 0.125


@dataclass(frozen=True)
class Mistake:
    analysis: Analysis
    #: One of the analysis's `mistakes`.
    stored: dict[str, Any]
    #: None once it has been learnt.
    due_at: datetime | None

    @property
    def seq(self) -> int:
        return int(self.stored["seq"])

    @cached_property
    def exercise(self) -> Exercise:
        game = self.analysis.game
        actions = logged_actions(game, until=self.seq - 1)
        (table,) = deque(engine.replay(game.rules, game.deal.cards, actions), maxlen=1)
        return Exercise(as_seen(table), _plays(self.stored["better"]))

    def ends_like(self, line: Sequence[Play], other: Sequence[Play]) -> bool:
        start = self.exercise.start
        return Ending(start, line).outcome == Ending(start, other).outcome


@dataclass(frozen=True)
class Agenda:
    #: The costliest of those that are due, and whose cards the coach may speak of.
    next: Mistake | None
    #: When the first of those that are not yet due will be.
    comes_at: datetime | None
    learnt: int


def agenda(player: User | None) -> Agenda:
    now, found = timezone.now(), _mistakes(player)
    due = [each for each in found if each.due_at and each.due_at <= now]
    due.sort(key=lambda each: -each.stored["cost"])
    may_speak_of = cache(secrecy.expert_may_speak_of)
    return Agenda(
        next=next((each for each in due if may_speak_of(each.analysis.game)), None),
        comes_at=min((e.due_at for e in found if e.due_at and e.due_at > now), default=None),
        learnt=sum(each.due_at is None for each in found),
    )


def attempt(
    *, player: User | None, game_id: UUID, seq: int, actions: Sequence[engine.Action]
) -> Try | None:
    """Judge a try, or give None until the expert has. Only the first since it fell due counts."""
    mistake = next((each for each in _mistakes(player, game=game_id) if each.seq == seq), None)
    if mistake is None:
        raise Problem(404, "not_found", _("There is no such mistake of yours to practise."))
    game, exercise = mistake.analysis.game, mistake.exercise
    secrecy.require_solver()
    secrecy.guard_from_expert(game)
    tried = exercises.play(exercise, actions, lambda line: mistake.ends_like(line, exercise.answer))
    if tried.result is None:
        return tried

    is_repeat = mistake.ends_like(tried.line, _plays(mistake.stored["played"]))
    if tried.result is Result.MISSED and not is_repeat:
        lines = [exercise.answer, tried.line]
        values = exploring.weigh(game=game, table=exercise.start, lines=lines)
        if values is None:
            return None
        if values[0] - values[1] < AS_GOOD:
            tried.result = Result.SOLVED
    with secrecy.marking(game.player, secrecy.helped_by(game)):
        _record(mistake, is_solved=tried.result is Result.SOLVED)
    return tried


def export(player: User) -> list[dict[str, Any]]:
    own = Revision.objects.filter(game__player=player).order_by("pk")
    return [dict(each) for each in own.values("game", "seq", "misses", "due_at")]


def _mistakes(player: User | None, **where: UUID) -> list[Mistake]:
    own = Analysis.objects.filter(game__player=player, **where).order_by("-created_at")
    # Only their keys are sorted: a whole row is long.
    latest = Analysis.objects.filter(pk__in=own.values("pk")[:LATEST_ANALYSES])
    read = latest.select_related("game__deal", "game__player").defer("steps")
    analyses = list(read.order_by("-created_at")) if player else []
    revisions = Revision.objects.filter(game__in=[each.pk for each in analyses])
    due = {(each.game_id, each.seq): each.due_at for each in revisions}
    return [
        Mistake(each, stored, due.get((each.pk, stored["seq"]), each.created_at + WAITS[0]))
        for each in analyses
        for stored in each.mistakes
        if not stored["slight"] and 0 < len(stored["better"]) <= LONGEST_ANSWER
    ]


def _record(mistake: Mistake, *, is_solved: bool) -> None:
    now = timezone.now()
    row, _is_new = Revision.objects.get_or_create(
        game_id=mistake.analysis.pk, seq=mistake.seq, defaults={"due_at": mistake.due_at}
    )
    if row.due_at and row.due_at <= now:
        row.misses += not is_solved
        row.due_at = None if is_solved else now + WAITS[min(row.misses, len(WAITS) - 1)]
        row.save()


def _plays(stored: list[dict[str, Any]]) -> tuple[Play, ...]:
    return tuple(cast(Play, engine.action_from_json(each)) for each in stored)
