"""Signal receivers: a player was banned, or has a new password."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from .models import User
from .sessions import recheck_sockets


@receiver(post_save, sender=User)
def recheck_standing(
    instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any
) -> None:
    if not created and (update_fields is None or update_fields & {"password", "is_active"}):
        recheck_sockets(instance.pk)
