"""Games that are passed on by a link."""

from uuid import UUID

from django.utils.translation import gettext as _

from ..models import Game
from .access import NoSuchGame


def shared_game(*, game_id: UUID) -> Game:
    """A game whose result anybody may see. If it is on a daily deal, its cards may be sealed."""
    games = Game.objects.exclude(kind=Game.Kind.LEAGUE).select_related("deal", "player")
    game = games.filter(pk=game_id).first()
    if game is None or game.is_playing or not (game.is_public or game.deal.day):
        raise NoSuchGame
    return game


def is_removed(game: Game) -> bool:
    """Whether staff struck the result or banned its player, so that no page may boast of it."""
    return game.struck or not game.player.is_active


def name_on(game: Game) -> str:
    """A ban may have been for the name, so a banned player's is not shown."""
    return game.player.display_name if game.player.is_active else _("Banned player")
