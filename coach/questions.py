"""Putting a question to the solver or the expert: who may, about what, and how many at once."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games import engine, expert
from games.models import Game
from games.replays import logged_actions
from games.services.access import own_game

from . import secrecy
from .models import Question

#: Of each kind but analyses, which have a limit of their own.
LONGEST_QUEUE = 30
#: A question that is not an analysis fails after this long: whoever asked has stopped waiting.
PATIENCE = timedelta(minutes=10)
#: How long a question is kept, unless it is held.
LIFE = timedelta(days=7)


class Busy(Problem):
    wait = 30

    def __init__(self) -> None:
        super().__init__(429, "busy", _("The coach has a long queue. Ask again in a minute."))


def ask_if_winnable(*, player: User | None, game_id: UUID) -> Question:
    """Ask about a game under way. A ranked one is lost as it stands, and goes on as practice."""
    with secrecy.helping_with(_for_the_solver(player, game_id)) as game:
        if not game.is_playing:
            raise Problem(422, "game_over", _("This game is over. Ask for its review instead."))
        return _enqueue(game, Question.Kind.WINNABLE)


def ask_for_review(*, player: User | None, game_id: UUID) -> Question:
    with secrecy.helping_with(_for_the_solver(player, game_id)) as game:
        if not game.is_lost:
            raise Problem(422, "not_lost", _("Only a game that was played and lost has a review."))
        game.reviewed = True
        game.save(update_fields=["reviewed"])
        return _enqueue(game, Question.Kind.WINNABLE)


def ask_for_advice(*, player: User | None, game_id: UUID) -> Question:
    """Ask what the expert would play in a practice game."""
    asked = own_game(player=player, game_id=game_id)
    require_spider(asked)
    secrecy.require_solver()
    if asked.is_playing and asked.terms.guarded and not asked.is_overdue:
        detail = _("The expert advises only in practice games. It can analyse this one afterwards.")
        raise Problem(422, "not_practice", detail)
    secrecy.guard_from_expert(asked)
    with secrecy.helping_with(asked) as game:
        if not game.is_playing:
            raise Problem(422, "game_over", _("This game is over. Ask for its analysis instead."))
        return _enqueue(game, Question.Kind.ADVICE)


def line_for_the_computer(game: Game) -> list[engine.Play] | None:
    """What is left of the expert's line, or None while it is being asked for the next.

    Nobody can sign in as the computer, so no player can read these questions.
    """
    if not settings.SOLVER or game.variant not in expert.LEVELS:
        return []
    if last := game.questions.first():
        plays = last.answer["actions"] if last.answer else []
        line: list[Any] = [engine.action_from_json(play) for play in plays]
        if last.seq == game.seq:
            return line if last.answer else None
        played = logged_actions(game, after=last.seq, until=game.seq)
        if played == line[: len(played)] and line[len(played) :]:
            return line[len(played) :]
        last.delete()
    Question.objects.create(game=game, kind=Question.Kind.ADVICE, seq=game.seq)
    return None


def require_spider(game: Game) -> None:
    if game.variant not in expert.LEVELS:
        detail = _("The expert plays only Spider, with one, two or four suits.")
        raise Problem(422, "no_expert", detail)


def own_question(*, player: User | None, question_id: UUID) -> Question:
    question = Question.objects.filter(pk=question_id, game__player=player).first()
    if question is None:
        raise Problem(404, "not_found", _("There is no such question of yours. Ask again."))
    return question


def cancel(*, player: User | None, question_id: UUID) -> Question:
    question = own_question(player=player, question_id=question_id)
    pending = Question.objects.standing().exclude(state=Question.State.ANSWERED)
    pending.filter(pk=question.pk).update(state=Question.State.CANCELLED)
    question.refresh_from_db()
    return question


def ahead_of(question: Question) -> int:
    """Among its own kind. The kinds take turns."""
    if question.state != Question.State.QUEUED:
        return 0
    queue = Question.objects.unanswered().filter(kind=question.kind)
    return queue.filter(asked_at__lt=question.asked_at).count()


def clear_old() -> None:
    now = timezone.now()
    forgotten = Question.objects.unanswered().filter(asked_at__lt=now - PATIENCE)
    forgotten.exclude(kind=Question.Kind.ANALYSIS).update(state=Question.State.FAILED)
    Question.objects.filter(asked_at__lt=now - LIFE).exclude(state=Question.State.HELD).delete()


def export(player: User) -> list[Any]:
    asked = Question.objects.filter(game__player=player).order_by("asked_at")
    return list(asked.values("game", "kind", "seq", "state", "asked_at", "answer"))


def _for_the_solver(player: User | None, game_id: UUID) -> Game:
    game = own_game(player=player, game_id=game_id)
    secrecy.require_solver()
    secrecy.guard_from_solver(game)
    return game


def _enqueue(game: Game, kind: Question.Kind) -> Question:
    """A player has one place, besides their analyses. A question asked twice is answered once."""
    if repeat := Question.objects.standing().filter(game=game, kind=kind, seq=game.seq).first():
        return repeat
    queue = Question.objects.unanswered().exclude(kind=Question.Kind.ANALYSIS)
    queue.filter(game__player=game.player_id).update(state=Question.State.CANCELLED)
    if queue.filter(kind=kind).count() >= LONGEST_QUEUE:
        raise Busy
    return Question.objects.create(game=game, kind=kind, seq=game.seq)
