"""Games that are passed on by a link."""

from uuid import UUID

from django.utils.translation import gettext as _

from ..models import Game
from .access import NoSuchGame


def shared_game(*, game_id: UUID) -> Game:
    """A game whose result anybody may see. If it is on a daily deal, its cards may be sealed."""
    games = Game.objects.with_terms(shared=True).select_related("deal", "player")
    game = games.filter(pk=game_id).first()
    if game is None or game.is_playing or not (game.is_public or game.deal.day):
        raise NoSuchGame
    return game


def name_on(game: Game) -> str:
    """A ban may have been for the name, so a banned player's is not shown."""
    return game.player.display_name if game.player.is_active else _("Banned player")
