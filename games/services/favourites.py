"""The games that a player has starred."""

from accounts.models import User

from ..engine import Variant
from ..models import Favourite


def of(player: User | None) -> list[str]:
    """Their slugs."""
    return (
        list(player.favourites.order_by("pk").values_list("variant", flat=True)) if player else []
    )


def add(*, player: User, variant: Variant) -> None:
    Favourite.objects.get_or_create(player=player, variant=variant.slug)


def remove(*, player: User | None, variant: Variant) -> None:
    if player:
        player.favourites.filter(variant=variant.slug).delete()


def inherit(*, guest: User, player: User) -> None:
    guest.favourites.exclude(variant__in=of(player)).update(player=player)
