"""Changes to games that no move makes: a guest signing in, a struck result, and tidying up."""

from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.batches import delete_in_batches

from ..models import Deal, Game
from ..signals import results_changed, send_after_commit
from ..translating import variant_name
from .play import give_up

#: How long a game in which no card was moved is kept.
UNTOUCHED_LIFE = timedelta(days=1)


def inherit_games(*, guest: User, player: User) -> list[str]:
    """Give a guest's games to their account, and say what the player would not expect."""
    notices = [*_settle_dailies(guest, player), *_settle_tables(guest, player)]
    guest.games.update(player=player)
    send_after_commit(results_changed, player_id=player.pk)
    return notices


def _settle_dailies(guest: User, player: User) -> Iterator[str]:
    """Of two tries at a daily deal, the account's stands."""
    tries = Game.objects.filter(kind=Game.Kind.DAILY).select_for_update()
    contested = tries.filter(
        player=player, deal__in=guest.games.filter(kind=Game.Kind.DAILY).values("deal")
    )
    for own in contested:
        if not own.is_played:
            own.delete()  # A try that was only looked at has not been used.
            continue
        second = tries.filter(player=guest, deal=own.deal_id)
        if second.played().exists():
            yield _(
                "Your account had already played that daily deal of %(game)s. "
                "Only the first try counts, so your game as a guest is kept as practice."
            ) % {"game": variant_name(own.rules)}
        second.update(kind=Game.Kind.PRACTICE)


def _settle_tables(guest: User, player: User) -> Iterator[str]:
    """A table shows one game, so the guest's and the account's may hide each other."""
    at_the_table = Game.objects.with_terms(at_table=True).filter(finished_at=None)
    under_way = at_the_table.played().filter(player=player).values("variant")
    rivals = at_the_table.filter(player=guest, variant__in=under_way)
    for blank in rivals.untouched().select_for_update():
        give_up(blank)
    if rivals.played().exists():
        yield _("Your account has a game under way too. Both are kept, and are under Past games.")


@transaction.atomic
def strike(games: QuerySet[Game], *, struck: bool) -> int:
    """Take results off the boards and out of the statistics, or put them back."""
    for player_id in set(games.values_list("player_id", flat=True)):
        send_after_commit(results_changed, player_id=player_id)
    return games.update(struck=struck)


def clear_untouched() -> None:
    """Delete old games in which no card was moved, and deals that no game is on."""
    now = timezone.now()
    old = Game.objects.untouched().filter(created_at__lt=now - UNTOUCHED_LIFE)
    # Until its week closes, a league's game is the record that its player has had their one try,
    # and its deal is waiting for the other members.
    # A recorded duel's first game stays on offer, however little was done with it.
    on_offer = Q(kind=Game.Kind.DUEL, deal__sealed_until__gt=now)
    delete_in_batches(old.exclude(Q(ends_at__gt=now) | on_offer))
    delete_in_batches(Deal.objects.filter(day=None, games=None).exclude(sealed_until__gt=now))
