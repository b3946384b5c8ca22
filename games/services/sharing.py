"""Games that are passed on by a link."""

from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import User

from ..models import Game
from .access import visible_game


def shared_game(*, game_id: UUID) -> Game:
    """A game whose cards anybody may play."""
    return visible_game(viewer=None, game_id=game_id)


def games_to_compare(*, viewer: User | None, shared: Game) -> QuerySet[Game]:
    """A shared game and the viewer's own on its deal, best first.

    Unless it was a daily deal, everyone on it came by a friend's link, so they see one another.
    """
    wanted = Q(pk=shared.pk) | Q(player=viewer)
    if shared.deal.day is None:
        wanted |= Q(finished_at__isnull=False, player__is_active=True, player__profile_hidden=False)
    games = Game.objects.played().filter(wanted, deal=shared.deal)
    return games.select_related("player").order_by("-score", "milliseconds")
