"""Putting a question to the solver: who may, about what, and how many at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games.models import Deal, Game
from games.services import outcomes, strict
from games.services.access import locked_game, own_game

from .likeness import Outline
from .models import Question

LONGEST_QUEUE = 30
#: An unanswered question fails after this long, since whoever asked has stopped waiting.
PATIENCE = timedelta(minutes=10)
#: How long an answer is kept.
LIFE = timedelta(days=7)


class Busy(Problem):
    wait = 30

    def __init__(self) -> None:
        super().__init__(429, "busy", _("The coach has a long queue. Ask again in a minute."))


def ask_if_winnable(*, player: User | None, game_id: UUID) -> Question:
    """Ask about a game under way. A ranked one is lost as it stands, and goes on as practice."""
    with _asking_about(player, game_id) as game:
        if not game.is_playing:
            raise Problem(422, "game_over", _("This game is over. Ask for its review instead."))
        return _enqueue(game)


def ask_for_review(*, player: User | None, game_id: UUID) -> Question:
    with _asking_about(player, game_id) as game:
        if not game.is_lost:
            raise Problem(422, "not_lost", _("Only a game that was played and lost has a review."))
        game.reviewed = True
        game.save(update_fields=["reviewed"])
        return _enqueue(game)


def own_question(*, player: User | None, question_id: UUID) -> Question:
    question = Question.objects.filter(pk=question_id, game__player=player).first()
    if question is None:
        raise Problem(404, "not_found", _("There is no such question of yours. Ask again."))
    return question


def cancel(*, player: User | None, question_id: UUID) -> Question:
    question = own_question(player=player, question_id=question_id)
    Question.objects.unanswered().filter(pk=question.pk).update(state=Question.State.CANCELLED)
    question.refresh_from_db()
    return question


def ahead_of(question: Question) -> int:
    if question.state != Question.State.QUEUED:
        return 0
    return Question.objects.unanswered().filter(asked_at__lt=question.asked_at).count()


def clear_old() -> None:
    now = timezone.now()
    forgotten = Question.objects.unanswered().filter(asked_at__lt=now - PATIENCE)
    forgotten.update(state=Question.State.FAILED)
    Question.objects.filter(asked_at__lt=now - LIFE).delete()


@contextmanager
def _asking_about(player: User | None, game_id: UUID) -> Iterator[Game]:
    """The game, locked, in a transaction that also marks every game that the answer helps with."""
    game = own_game(player=player, game_id=game_id)
    if not settings.SOLVER:
        detail = _("The coach is unavailable, because this site has its solver turned off.")
        raise Problem(422, "solver_off", detail)
    if game.is_race and game.is_playing:
        raise Problem(422, "not_in_a_race", _("The coach is off in a duel."))
    if strict.is_under_way_on(game.deal, player=game.player):
        raise Problem(422, "strict", _("The coach is off in a strict game."))

    # Comparing takes a while, so it comes before the lock. A deal made since is a fresh shuffle.
    outline = Outline.of(game.variant, game.deal.deck)
    live = Deal.objects.filter(sealed_until__gt=timezone.now()).values_list("variant", "deck")
    if any(outline.resembles(Outline.of(*deal)) for deal in live):
        detail = _("Others are still playing these cards. Ask when they have finished.")
        raise Problem(422, "sealed", detail)
    # Nobody knows a strict game's hidden cards, and a comparison with them would tell of them.
    unfinished = Game.objects.filter(player=player, finished_at=None, strict=False)
    helped = [
        key
        for key, *deal in unfinished.values_list("pk", "variant", "deal__deck")
        if outline.resembles(Outline.of(*deal))
    ]

    with transaction.atomic():
        # So that two requests at once cannot take two places in the queue.
        game.player.lock()
        for each in unfinished.filter(pk__in=helped).order_by("pk").select_for_update():
            _mark_coached(each)
        yield locked_game(player=player, game_id=game_id)


def _mark_coached(game: Game) -> None:
    outcomes.close_if_overdue(game)
    if game.ranked:
        outcomes.turn_to_practice(game, timezone.now())
    game.coached = True
    game.save(update_fields=["coached"])


def _enqueue(game: Game) -> Question:
    """A player has one place in the queue. A question asked twice is answered once."""
    dropped = (Question.State.CANCELLED, Question.State.FAILED)
    if repeat := game.questions.filter(seq=game.seq).exclude(state__in=dropped).first():
        return repeat
    queue = Question.objects.unanswered()
    queue.filter(game__player=game.player_id).update(state=Question.State.CANCELLED)
    if queue.count() >= LONGEST_QUEUE:
        raise Busy
    return Question.objects.create(game=game, seq=game.seq)
