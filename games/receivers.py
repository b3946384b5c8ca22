"""What `games` does when `accounts` speaks."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested, guest_adopted

from . import exports
from .services import favourites, strict, upkeep


@receiver(guest_adopted)
def inherit_games(guest: User, player: User, **kwargs: Any) -> list[str]:
    favourites.inherit(guest=guest, player=player)
    about_form = strict.settle_form(guest=guest, player=player)
    return [*about_form, *upkeep.inherit_games(guest=guest, player=player)]


@receiver(data_requested)
def export_games(player: User, **kwargs: Any) -> dict[str, Any]:
    return {"games": exports.as_json(player), "favourites": favourites.of(player)}
