"""Strict games: a deal that nobody else sees, played without help, which counts once dealt."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import inbox
from accounts.models import User

from .. import engine, house
from ..models import OPEN_STRICT, Game
from ..terms import Ending
from ..translating import variant_name
from . import outcomes

#: A game that is left for this long is lost.
LONGEST_ABSENCE = timedelta(weeks=1)


def is_offered(variant: engine.Variant) -> bool:
    """A deal that hides no card can be looked up in a solver."""
    return house.hides_cards(variant)


def close_abandoned() -> None:
    """Record the loss of each game that has been left, in a short transaction of its own."""
    since = timezone.now() - LONGEST_ABSENCE
    is_idle = Q(clock_at=None) | Q(clock_at__lte=since)
    abandoned = Game.objects.filter(OPEN_STRICT, is_idle, created_at__lte=since)
    for key in list(abandoned.values_list("pk", flat=True)):
        with transaction.atomic():
            # Checked again under the lock: its player may have come back meanwhile.
            if game := abandoned.select_for_update(no_key=True).filter(pk=key).first():
                _lose(game)


def _lose(game: Game) -> None:
    game.status, game.ended_because = Game.Status.ENDED, Ending.ABANDONED
    outcomes.finish(game, (game.clock_at or game.created_at) + LONGEST_ABSENCE)
    inbox.notify(
        [game.player_id],
        "strict-abandoned",
        key=f"strict-abandoned:{game.pk}",
        url=game.get_absolute_url(),
        params={"variant": game.variant},
    )


@inbox.wording("strict-abandoned")
def _abandoned(params: dict[str, Any]) -> str:
    return _("Your rated game of %(game)s was left for a week, so it counts as a loss.") % {
        "game": variant_name(engine.VARIANTS[params["variant"]])
    }


def settle_form(*, guest: User, player: User) -> list[str]:
    """Before a guest's games go to an account, keep them out of any form or rating it has begun.

    Otherwise a player could play as a guest, and sign in only after a win or a good opening.
    """
    begun = player.games.with_terms(strict=True).values("variant")
    if not guest.games.with_terms(strict=True).filter(variant__in=begun).update(outside_form=True):
        return []
    return [
        _(
            "Your account has rated games of its own. Those that you began as a guest "
            "count in your statistics, but do not change a rating that you already had."
        )
    ]
