"""Keeping the solver and the expert away from cards that are being played in earnest."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core.api.errors import Problem
from games.models import Deal, Game, GameQuerySet
from games.services import outcomes
from games.services.access import locked_game
from games.terms import Ending

from .likeness import Opening


def require_solver() -> None:
    if not settings.SOLVER:
        detail = _("The coach is unavailable, because this site has its solver turned off.")
        raise Problem(422, "solver_off", detail)


def solver_refusal(game: Game) -> Problem | None:
    """Why the solver may not speak of this game's cards now, if it may not."""
    if game.terms.timed and game.is_playing:
        return Problem(422, "not_in_a_race", _("The coach is off in a duel or a race."))
    if _copies(game, _unfinished(game).with_terms(strict=True)):
        return Problem(422, "strict", _("The coach is off in a rated game."))
    opening = Opening(game.variant, game.deal.deck)
    sealed = Deal.objects.filter(sealed_until__gt=timezone.now(), variant__in=opening.variants)
    if any(opening.resembles(*deal) for deal in sealed.values_list("variant", "deck")):
        detail = _("Others are still playing these cards. Ask when they have finished.")
        return Problem(422, "sealed", detail)
    return None


def expert_refusal(game: Game) -> Problem | None:
    """The same for the expert, which never turns a game that counts into practice."""
    if refusal := solver_refusal(game):
        return refusal
    if _copies(game, _unfinished(game).with_terms(ranks=True).exclude(pk=game.pk)):
        detail = _("You have a game that counts on these cards. Ask when it is over.")
        return Problem(422, "not_practice", detail)
    return None


@contextmanager
def helping_with(game: Game) -> Iterator[Game]:
    """The game, locked, in a transaction that also marks every game that an answer helps with."""
    unfinished = _unfinished(game).with_terms(strict=False)
    # Comparing takes a while, so it comes before the lock. A deal made since is a fresh shuffle.
    helped = _copies(game, unfinished)
    with transaction.atomic():
        # So that two requests at once cannot take two places in the queue.
        game.player.lock()
        for each in unfinished.filter(pk__in=helped).order_by("pk").select_for_update():
            _mark_coached(each)
        yield locked_game(player=game.player, game_id=game.pk)


def _mark_coached(game: Game) -> None:
    outcomes.close_if_overdue(game)
    if game.terms.ranks:
        outcomes.turn_to_practice(game, timezone.now(), Ending.COACHED)
    game.coached = True
    game.save(update_fields=["coached"])


def _unfinished(game: Game) -> GameQuerySet:
    return Game.objects.filter(player=game.player_id, finished_at=None)


def _copies(game: Game, among: GameQuerySet) -> list[UUID]:
    opening = Opening(game.variant, game.deal.deck)
    deals = among.filter(variant__in=opening.variants).values_list("pk", "variant", "deal__deck")
    return [key for key, variant, deck in deals if opening.resembles(variant, deck)]
