"""Keeping the solver and the expert away from cards that are being played in earnest."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core.api.errors import Problem
from games import engine, expert
from games.models import Deal, Game
from games.services import outcomes, strict
from games.services.access import locked_game

from .likeness import Outline


def require_solver() -> None:
    if not settings.SOLVER:
        detail = _("The coach is unavailable, because this site has its solver turned off.")
        raise Problem(422, "solver_off", detail)


def solver_refusal(game: Game) -> Problem | None:
    """Why the solver may not speak of this game's cards now, if it may not."""
    if game.is_race and game.is_playing:
        return Problem(422, "not_in_a_race", _("The coach is off in a duel or a race."))
    if strict.is_under_way_on(game.deal, player=game.player):
        return Problem(422, "strict", _("The coach is off in a strict game."))
    outline = Outline.of(game.variant, game.deal.deck)
    if any(outline.resembles(Outline.of(*deal)) for deal in _sealed_deals()):
        return _sealed()
    return None


def expert_refusal(game: Game) -> Problem | None:
    """The same for the expert, to whom a copy of only the cards in sight is the game itself."""
    if refusal := solver_refusal(game):
        return refusal
    opening = _opening(game.variant, game.deal.deck)
    if any(_opening(*deal) == opening for deal in _sealed_deals() if deal[0] in expert.LEVELS):
        return _sealed()
    counting = game.player.games.filter(finished_at=None, ranked=True, variant__in=expert.LEVELS)
    others = counting.exclude(pk=game.pk).values_list("variant", "deal__deck")
    if any(_opening(*deal) == opening for deal in others):
        detail = _("You have a game that counts on these cards. Ask when it is over.")
        return Problem(422, "not_practice", detail)
    return None


@contextmanager
def helping_with(game: Game) -> Iterator[Game]:
    """The game, locked, in a transaction that also marks every game that an answer helps with."""
    # Comparing takes a while, so it comes before the lock. A deal made since is a fresh shuffle.
    outline = Outline.of(game.variant, game.deal.deck)
    # Nobody knows a strict game's hidden cards, and a comparison with them would tell of them.
    unfinished = Game.objects.filter(player=game.player_id, finished_at=None, strict=False)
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
        yield locked_game(player=game.player, game_id=game.pk)


def _mark_coached(game: Game) -> None:
    outcomes.close_if_overdue(game)
    if game.ranked:
        outcomes.turn_to_practice(game, timezone.now())
    game.coached = True
    game.save(update_fields=["coached"])


def _sealed() -> Problem:
    detail = _("Others are still playing these cards. Ask when they have finished.")
    return Problem(422, "sealed", detail)


def _sealed_deals() -> list[tuple[str, str]]:
    return list(Deal.objects.filter(sealed_until__gt=timezone.now()).values_list("variant", "deck"))


def _opening(variant: str, deck: str) -> list[tuple[int, str]]:
    """The height of each column and the rank on top of it, in no order of columns.

    Two shuffles of Spider share this less than once in ten million.
    """
    ranks = deck[::3]
    return sorted((height, ranks[place]) for height, place in _tops(variant))


@cache
def _tops(slug: str) -> list[tuple[int, int]]:
    """Each column's height, and the place in the deck of its last card."""
    variant = engine.VARIANTS[slug]
    piles = variant.lay_out(tuple(engine.Card(place, "") for place in range(len(variant.cards))))
    return [(len(pile), pile[-1].rank) for pile in piles.values() if pile and pile[-1].face_up]
