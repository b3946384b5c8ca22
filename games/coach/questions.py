"""Putting a question to the solver: who may, about what, and how many at once."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from config.api.errors import Problem

from ..models import Deal, Game, Question
from ..services.access import locked_game
from .likeness import are_alike

LONGEST_QUEUE = 30
#: By then whoever asked has stopped waiting.
PATIENCE = timedelta(minutes=10)
#: How long an answer is kept.
LIFE = timedelta(days=7)


class Busy(Problem):
    wait = 30

    def __init__(self) -> None:
        super().__init__(429, "busy", "The coach has a long queue. Ask again in a minute.")


@transaction.atomic
def ask_if_winnable(*, player: User | None, game_id: UUID) -> Question:
    """Ask about a game under way, which becomes practice."""
    game = _game_to_ask_about(player, game_id)
    if not game.is_playing:
        raise Problem(422, "game_over", "This game is over. Ask for its review instead.")
    return _enqueue(game)


@transaction.atomic
def ask_for_review(*, player: User | None, game_id: UUID) -> Question:
    game = _game_to_ask_about(player, game_id)
    if not game.is_lost:
        raise Problem(422, "not_lost", "Only a game that was played and lost has a review.")
    return _enqueue(game)


def own_question(*, player: User | None, question_id: UUID) -> Question:
    question = Question.objects.filter(pk=question_id, game__player=player).first()
    if question is None:
        raise Problem(404, "not_found", "There is no such question of yours. Ask again.")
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


def _game_to_ask_about(player: User | None, game_id: UUID) -> Game:
    if player:
        # So that two requests at once cannot take two places in the queue.
        player.lock()
    game = locked_game(player=player, game_id=game_id)
    if not settings.SOLVER:
        detail = "The coach is unavailable, because this site has its solver turned off."
        raise Problem(422, "solver_off", detail)
    if game.is_race and game.is_playing:
        raise Problem(422, "not_in_a_race", "The coach is off in a duel.")
    live = Deal.objects.filter(sealed_until__gt=timezone.now())
    if any(are_alike(game.deal, deal) for deal in live):
        detail = "These cards are still in play as a daily deal or a duel. Ask when that is over."
        raise Problem(422, "sealed", detail)
    return game


def _enqueue(game: Game) -> Question:
    """A player has one place in the queue. A question asked twice is answered once."""
    _make_practice(game)
    dropped = (Question.State.CANCELLED, Question.State.FAILED)
    if repeat := game.questions.filter(seq=game.seq).exclude(state__in=dropped).first():
        return repeat
    queue = Question.objects.unanswered()
    queue.filter(game__player=game.player_id).update(state=Question.State.CANCELLED)
    if queue.count() >= LONGEST_QUEUE:
        raise Busy
    return Question.objects.create(game=game, seq=game.seq)


def _make_practice(asked_about: Game) -> None:
    """Unrank the player's unfinished games on these cards: this one, or the one that it copies."""
    ranked = Game.objects.filter(player=asked_about.player_id, finished_at=None, ranked=True)
    alike = (
        game for game in ranked.select_related("deal") if are_alike(game.deal, asked_about.deal)
    )
    helped = ranked.filter(pk__in=[game.pk for game in alike])
    # A daily game keeps its kind, which is what stops a second try.
    helped.filter(kind=Game.Kind.SOLO).update(kind=Game.Kind.PRACTICE, ranked=False)
    helped.update(ranked=False)
