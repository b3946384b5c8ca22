"""Keeping the solver and the expert away from cards that are being played in earnest."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games.engine import Position
from games.models import Deal, Game, GameQuerySet
from games.services import outcomes
from games.services.access import locked_game
from games.terms import Ending

from .likeness import Opening, are_alike, deck_opening_with, laid_out_like


def require_solver() -> None:
    if not settings.SOLVER:
        detail = _("The coach is unavailable, because this site has its solver turned off.")
        raise Problem(422, "solver_off", detail)


def guard_from_solver(game: Game) -> None:
    """Refuse, if the solver may not speak of this game's cards now."""
    if game.terms.timed and game.is_playing:
        raise Problem(422, "not_in_a_race", _("The coach is off in a duel or a race."))
    if _copies(game, _unfinished(game).with_terms(strict=True)):
        raise Problem(422, "strict", _("The coach is off in a rated game."))
    opening = Opening(game.variant, game.deal.deck)
    sealed = Deal.objects.filter(sealed_until__gt=timezone.now(), variant__in=opening.variants)
    if any(opening.resembles(*deal) for deal in sealed.values_list("variant", "deck")):
        raise _sealed()


def guard_from_expert(game: Game) -> None:
    """The same for the expert, which never turns a game that counts into practice."""
    guard_from_solver(game)
    if _copies(game, _unfinished(game).with_terms(ranks=True).exclude(pk=game.pk)):
        raise _counts()


def expert_may_speak_of(game: Game) -> bool:
    try:
        guard_from_expert(game)
    except Problem:
        return False
    return True


def copy_for(player: User, variant: str, deck: str) -> Game:
    """An unsaved practice game, by which to ask what this player may be told of these cards."""
    return Game(player=player, variant=variant, kind=Game.Kind.PRACTICE, deal=Deal(deck=deck))


def helped_by(game: Game) -> list[UUID]:
    """Its player's games that an answer about it helps with."""
    return _copies(game, _unfinished(game).with_terms(strict=False))


def helped_by_table(player: User, table: Position) -> list[UUID]:
    """The same for a typed table. Raises the refusal, if the expert may not speak of it.

    Past the opening it can be compared only with the player's own games. A refusal that came of
    somebody else's would tell of cards that this player has not seen.
    """
    slug, helped = table.variant.slug, []
    if deck := deck_opening_with(table):
        copy = copy_for(player, slug, deck)
        guard_from_expert(copy)
        helped = helped_by(copy)
    is_live = Q(finished_at=None) | Q(deal__sealed_until__gt=timezone.now())
    own = Game.objects.filter(is_live, player=player, variant__in=laid_out_like(slug))
    for game in own.select_related("deal"):
        if game.has_started and are_alike(table, game.position):
            if game.deal.is_sealed:
                raise _sealed()
            if game.terms.guarded:
                raise _counts()
            # It may be a copy of a game that counts, played further on.
            guard_from_expert(game)
            helped += helped_by(game)
    return helped


@contextmanager
def helping_with(game: Game) -> Iterator[Game]:
    """The game, locked, in a transaction that also marks every game that an answer helps with."""
    with marking(game.player, helped_by(game)):
        yield locked_game(player=game.player, game_id=game.pk)


@contextmanager
def marking(player: User, helped: list[UUID]) -> Iterator[None]:
    """Comparing takes a while, so it comes before this lock. A deal made since is a shuffle."""
    with transaction.atomic():
        # So that two requests at once cannot take two places in the queue.
        player.lock()
        unfinished = Game.objects.filter(pk__in=helped, player=player, finished_at=None)
        for each in unfinished.with_terms(strict=False).order_by("pk").select_for_update():
            _mark_coached(each)
        yield


def _sealed() -> Problem:
    detail = _("Others are still playing these cards. Ask when they have finished.")
    return Problem(422, "sealed", detail)


def _counts() -> Problem:
    detail = _("You have a game that counts on these cards. Ask when it is over.")
    return Problem(422, "not_practice", detail)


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
