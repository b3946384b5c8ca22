"""Which games a player may see, and which they may change."""

from uuid import UUID

from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from core import rows
from core.api.errors import Problem

from ..models import Game, GameQuerySet

#: There is seldom more than one, since a new deal ends the last.
MOST_SET_ASIDE = 3


class NoSuchGame(Problem, Http404):
    """The API answers this with its sentence, and a page with the site's own 404."""

    def __init__(self) -> None:
        super().__init__(404, "not_found", _("There is no such game of yours. Start a new deal."))


def _games() -> GameQuerySet:
    return Game.objects.select_related("deal")


def visible_game(*, viewer: User | None, game_id: UUID) -> Game:
    """The viewer's own game, or anybody's finished one whose cards are no secret."""
    game = _games().filter(pk=game_id).first()
    if game is None or not (is_owner(viewer, game) or _is_shown_to(viewer, game)):
        raise NoSuchGame
    return game


def _is_shown_to(viewer: User | None, game: Game) -> bool:
    if game.is_public and not game.terms.shared:
        # A league's game stays within its club, even once its cards are no secret.
        slot = getattr(game.deal, "league_deal", None)
        return bool(viewer and slot and slot.shows(game, to=viewer))
    return game.is_public


def own_game(*, player: User | None, game_id: UUID) -> Game:
    """The player's own game, by the quick read that a move needs."""
    return _owned(player, rows.fetch(Game, game_id, related="deal"))


def locked_game(*, player: User | None, game_id: UUID) -> Game:
    """The player's own game, locked until the transaction ends. Its deal is not locked."""
    locked = _games().select_for_update(of=["self"], no_key=True)
    return _owned(player, locked.filter(pk=game_id).first())


def _owned(player: User | None, game: Game | None) -> Game:
    if game is None or not is_owner(player, game):
        raise NoSuchGame
    return game


def is_owner(player: User | None, game: Game) -> bool:
    return player is not None and game.player_id == player.pk


def game_to_resume(*, player: User | None, variants: list[str]) -> Game | None:
    """The unfinished game of these variants that the player last dealt or opened."""
    return _saved(player.pk).filter(variant__in=variants).first() if player else None


def set_aside_for(game: Game) -> list[Game]:
    """The other games at its table that count."""
    if not game.terms.at_table:
        return []
    counting = _saved(game.player_id).with_terms(ranks=True).played()
    return list(counting.filter(variant=game.variant).exclude(pk=game.pk)[:MOST_SET_ASIDE])


def _saved(player_id: int) -> GameQuerySet:
    unfinished = _games().with_terms(at_table=True).filter(player=player_id, finished_at=None)
    return unfinished.order_by("-chosen_at")
