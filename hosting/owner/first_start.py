"""The link that a server prints while its site has no owner."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts import site
from accounts.models import User
from core.text import digest_of, new_code

from ..models import OwnerLink

#: Short, because a container's console is kept, and others may come to read it.
LIFE = timedelta(hours=1)


class LinkEnded(Exception):
    """It ran out, or another made the owner, while the form was being checked."""


def new_path() -> str:
    """Empty if there is an owner. Each server has its own, and the first to be used ends all.

    The code is a fragment, which a browser does not send, so no proxy's log can hold it.
    """
    if _has_owner():
        return ""
    code, now = new_code(), timezone.now()
    OwnerLink.objects.filter(expires_at__lte=now).delete()
    OwnerLink.objects.create(digest=digest_of(code), expires_at=now + LIFE)
    return f"{reverse('owner-start')}#{code}"


def is_awaited() -> bool:
    return _working().exists()


def accepts(code: str) -> bool:
    return _working().filter(digest=digest_of(code)).exists()


@transaction.atomic
def make_owner(player: User, *, code: str) -> None:
    """`player` may be an account that has yet to be saved."""
    site.lock()
    if not accepts(code):
        raise LinkEnded
    player.is_staff = player.is_superuser = True
    player.save(update_fields=["is_staff", "is_superuser"] if player.pk else None)


def _has_owner() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def _working() -> QuerySet[OwnerLink]:
    links = OwnerLink.objects.filter(expires_at__gt=timezone.now())
    return links.none() if _has_owner() else links
