"""Asking for a game's analysis, holding it while its cards are in play, and keeping it."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import inbox
from accounts.models import User
from core.api.errors import Problem
from games import engine, expert
from games.models import Game
from games.services.access import NoSuchGame, own_game
from games.translating import variant_name

from . import secrecy
from .models import Analysis, Question, QuestionQuerySet
from .questions import Busy, require_spider

#: Analyses in the queue: in all, which is room for three classes, and of one player.
LONGEST_QUEUE, MOST_QUEUED = 100, 5
#: Of one player.
MOST_HELD = 200
#: How often cards that are like others in play are compared with them again.
RECHECK = timedelta(minutes=1)
#: Decimal places of a stored chance.
_PLACES = 4


def ask(*, player: User | None, game_id: UUID) -> Question:
    """A game is analysed once. Asking again gives the same question, or one already answered."""
    game = own_game(player=player, game_id=game_id)
    require_spider(game)
    if game.is_playing:
        raise Problem(422, "not_over", _("A game can be analysed once it is over."))
    if repeat := _asked_before(game):
        return repeat
    secrecy.require_solver()
    if not secrecy.expert_may_speak_of(game):
        return _hold(game)
    with secrecy.helping_with(game):
        if repeat := _asked_before(game):
            return repeat
        queue = _questions().unanswered()
        own = queue.filter(game__player=player)
        if own.count() >= MOST_QUEUED or queue.count() >= LONGEST_QUEUE:
            raise Busy
        _mark_reviewed(game)
        return _create(game)


def answer_to(question: Question) -> dict[str, Any] | None:
    if not question.has_analysis:
        return None
    analysis = Analysis.objects.filter(game=question.game_id).first()
    return analysis.as_json() if analysis else None


def release_next() -> bool:
    """Queue one held analysis whose cards are out of play, and say whether one was queued."""
    now = timezone.now()
    held = Question.objects.filter(state=Question.State.HELD)
    due = held.exclude(game__deal__sealed_until__gt=now).filter(
        Q(checked_at=None) | Q(checked_at__lte=now - RECHECK)
    )
    in_turn = due.order_by(F("checked_at").asc(nulls_first=True), "asked_at")
    question = in_turn.select_related("game__deal", "game__player").first()
    if question is None:
        return False
    this = held.filter(pk=question.pk)
    if not secrecy.expert_may_speak_of(question.game):
        this.update(checked_at=now)
        return False
    try:
        with secrecy.helping_with(question.game):
            _mark_reviewed(question.game)
            return this.update(state=Question.State.QUEUED, asked_at=now) > 0
    except NoSuchGame:
        # Its player has just signed in, or been deleted.
        return False


def keep(question: Question, found: expert.Analysis) -> None:
    steps = [
        [*(round(part, _PLACES) for part in (step.chance, step.given_away, step.luck)), step.undone]
        for step in found.steps
    ]
    mistakes = [
        {
            "seq": mistake.seq,
            "cost": round(mistake.cost, _PLACES),
            "slight": mistake.slight,
            "better": [engine.action_to_json(play) for play in mistake.better],
            "played": [engine.action_to_json(play) for play in mistake.played],
            "reason": mistake.reason.value,
            "parameters": dict(mistake.parameters),
            "gains": dict(mistake.gains),
        }
        for mistake in found.mistakes
    ]
    totals = {"given_away": round(found.given_away, _PLACES), "luck": round(found.luck, _PLACES)}
    Analysis.objects.get_or_create(
        game_id=question.game_id,
        defaults={"steps": steps, "mistakes": mistakes, "accuracy": found.accuracy, **totals},
    )
    if question.was_held:
        # Read afresh: a guest may have signed in since the question was claimed.
        owner = Game.objects.filter(pk=question.game_id).values_list("player", flat=True)
        inbox.notify(
            owner,
            "analysis",
            key=f"analysis:{question.game_id}",
            url=address_of(question.game_id),
            params={"variant": question.game.variant},
        )


def address_of(game_id: UUID) -> str:
    return reverse("replay", args=[game_id]) + "#analysis"


def export(player: User) -> Iterator[dict[str, Any]]:
    for each in Analysis.objects.filter(game__player=player).order_by("created_at").iterator(50):
        yield {"game": each.game_id, "created_at": each.created_at, **each.as_json()}


@inbox.wording("analysis")
def _is_ready(params: dict[str, Any]) -> str:
    return _("The analysis of your game of %(game)s is ready.") % {
        "game": variant_name(engine.VARIANTS[params["variant"]])
    }


def _questions() -> QuestionQuerySet:
    return Question.objects.filter(kind=Question.Kind.ANALYSIS)


def _asked_before(game: Game) -> Question | None:
    """A question and its analysis may each outlast the other."""
    asked = _questions().standing().filter(game=game)
    if pending := asked.exclude(state=Question.State.ANSWERED).first():
        return pending
    if not Analysis.objects.filter(game=game).exists():
        return None
    return asked.last() or _create(game, state=Question.State.ANSWERED, progress=1)


def _create(game: Game, **fields: Any) -> Question:
    return Question.objects.create(game=game, kind=Question.Kind.ANALYSIS, seq=game.seq, **fields)


@transaction.atomic
def _hold(game: Game) -> Question:
    game.player.lock()
    if repeat := _asked_before(game):
        return repeat
    held = Question.objects.filter(state=Question.State.HELD, game__player=game.player_id)
    if held.count() >= MOST_HELD:
        detail = _("You have too many analyses waiting. Ask again when some have arrived.")
        raise Problem(422, "too_many_held", detail)
    return _create(game, state=Question.State.HELD, was_held=True)


def _mark_reviewed(game: Game) -> None:
    Game.objects.filter(pk=game.pk).update(reviewed=True)
