"""Changes to games that no move makes: a guest signing in, a struck result, and tidying up."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User

from ..models import Deal, Game
from ..signals import results_changed, send_after_commit

#: How long a game in which no card was moved is kept.
UNTOUCHED_LIFE = timedelta(days=1)
_BATCH = 200


def inherit_games(*, guest: User, player: User) -> None:
    """Give a guest's games to their account. Of two tries at a daily deal, the account's stands."""
    tries = Game.objects.filter(kind=Game.Kind.DAILY).select_for_update()
    contested = tries.filter(
        player=player, deal__in=guest.games.filter(kind=Game.Kind.DAILY).values("deal")
    )
    for own in contested:
        if own.is_played:
            tries.filter(player=guest, deal=own.deal_id).update(
                kind=Game.Kind.PRACTICE, ranked=False
            )
        else:
            own.delete()  # A try that was only looked at has not been used.
    guest.games.update(player=player)
    send_after_commit(results_changed, player_id=player.pk)


@transaction.atomic
def strike(games: QuerySet[Game], *, struck: bool) -> int:
    """Take results off the boards and out of the statistics, or put them back."""
    for player_id in set(games.values_list("player_id", flat=True)):
        send_after_commit(results_changed, player_id=player_id)
    return games.update(struck=struck)


def clear_untouched() -> None:
    """Delete old games in which no card was moved, and deals that no game is on."""
    before = timezone.now() - UNTOUCHED_LIFE
    _delete_in_batches(Game.objects.untouched().filter(created_at__lt=before))
    _delete_in_batches(Deal.objects.filter(day=None, games=None))


def _delete_in_batches(rows: QuerySet[Any]) -> None:
    """Each batch is its own short transaction, so that moves go on between them."""
    while batch := list(rows.values_list("pk", flat=True)[:_BATCH]):
        with transaction.atomic():
            # Checked again under the lock: a player may have come back meanwhile.
            rows.filter(pk__in=batch).select_for_update(of=["self"]).delete()
