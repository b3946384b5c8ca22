"""What puzzles do when the apps beneath them speak."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested, guest_adopted

from . import records


@receiver(guest_adopted)
def inherit_attempts(guest: User, player: User, **kwargs: Any) -> list[str]:
    return records.inherit(guest=guest, player=player)


@receiver(data_requested)
def export_puzzles(player: User, **kwargs: Any) -> dict[str, Any]:
    return {
        "puzzle_rating": records.rating_as_json(player),
        "puzzles": records.attempts_as_json(player),
    }
