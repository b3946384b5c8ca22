"""Signal receivers: a player is downloading their data."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested

from . import badges


@receiver(data_requested)
def export_badges(player: User, **kwargs: Any) -> dict[str, Any]:
    """The tries themselves are among the games."""
    earned = badges.badges_of(player)
    return {"badges": [{"month": f"{each.month:%Y-%m}", **each.as_json()} for each in earned]}
