"""Players who would rather not meet."""

from collections.abc import Collection

from django.db import transaction

from accounts.models import User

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
    if other == player:
        raise rooms.refusal("yourself", "You cannot block yourself.")
    if player.blocks.count() >= MOST_BLOCKED:
        raise rooms.refusal("too_many", f"You can block up to {MOST_BLOCKED:,} players.")
    Block.objects.get_or_create(player=player, blocked=other)
    for challenge in player.challenges.filter(state=Duel.State.WAITING, seats__player=other):
        room = rooms.find(challenge.code, lock=True)
        if room.duel.state == Duel.State.WAITING:
            starting.cancel(room, Duel.Reason.DECLINED)


def unblock(*, player: User, other: User) -> None:
    player.blocks.filter(blocked=other).delete()
