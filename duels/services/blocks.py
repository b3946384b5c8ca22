"""Players who would rather not meet."""

from collections.abc import Collection

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User

from .. import inbox
from ..models import Block, Duel
from . import rooms, starting

MOST_BLOCKED = 1_000


def among(player_ids: Collection[int | None]) -> set[frozenset[int | None]]:
    """Each pair of these players of whom one has blocked the other."""
    blocks = Block.objects.filter(player__in=player_ids, blocked__in=player_ids)
    return {frozenset(pair) for pair in blocks.values_list("player", "blocked")}


def between(one: User, another: User) -> bool:
    return bool(among([one.pk, another.pk]))


@transaction.atomic
def block(*, player: User, other: User) -> None:
    """Also withdraws every challenge, call and offer of a rematch between the two.

    A player's own recording is only kept from the other, or a block would be a way to withdraw it.
    """
    if other == player:
        raise rooms.refusal("yourself", _("You cannot block yourself."))
    if player.blocks.count() >= MOST_BLOCKED:
        detail = ngettext(
            "You can block up to %(most)s player.",
            "You can block up to %(most)s players.",
            MOST_BLOCKED,
        )
        raise rooms.refusal("too_many", detail % {"most": intcomma(MOST_BLOCKED)})
    # Under the lobby's lock, a challenge sent at the same moment is either refused or found here.
    rooms.lock_lobby()
    Block.objects.get_or_create(player=player, blocked=other)
    inbox.forget_missed(other, players=[player])
    inbox.forget_missed(player, players=[other])
    theirs, own = (Duel.objects.filter(seats__player=each) for each in (other, player))
    shared = own.filter(seats__player=other)
    for challenge in theirs.waiting().filter(invited=player):
        starting.cancel_if_waiting(challenge.code, Duel.Reason.DECLINED)
    for duel in [*own.waiting().filter(invited=other, recorded=False), *shared.waiting()]:
        starting.cancel_if_waiting(duel.code, Duel.Reason.WITHDRAWN)
    _tell_of_recordings(player, other)
    for duel in shared.filter(seats__wants_rematch=True):
        room = rooms.find(duel.code, lock=True)
        for seat in room.seats:
            seat.wants_rematch = False
            seat.save(update_fields=["wants_rematch"])
        room.changed()
        inbox.changed(room)


@transaction.atomic
def unblock(*, player: User, other: User) -> None:
    if player.blocks.filter(blocked=other).delete()[0]:
        # The challenge that the block declined must not hold up a new one.
        declined = player.challenges.filter(reason=Duel.Reason.DECLINED, seats__player=other)
        declined.update(invited=None)
        _tell_of_recordings(player, other)
        _tell_of_recordings(other, player)


def _tell_of_recordings(maker: User, invited: User) -> None:
    """Their notices go with a block, and come back when it is lifted."""
    for duel in Duel.objects.recordings().filter(seats__player=maker, invited=invited):
        inbox.changed(rooms.find(duel.code, lock=True))
