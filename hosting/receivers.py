"""Signal receivers: the site has an owner."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User

from .models import OwnerLink


@receiver(post_save, sender=User)
def end_owner_links(instance: User, **_: Any) -> None:
    """Or else one that is still on a console would work again if the owner left."""
    if instance.is_superuser:
        OwnerLink.objects.all().delete()
