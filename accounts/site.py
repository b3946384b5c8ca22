"""The site's name, its announcement and who gets in: the environment's word, or else the owner's.

The owner's choices are a row, which every process reads through the cache that they share. So a
change holds everywhere at once, and a request spends no query on it.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from django.conf import settings
from django.core.cache import caches
from django.db import transaction

from core import realtime

from .models import SiteSettings

USUAL_NAME = SiteSettings().name
#: The group of every guest's sockets.
GUESTS_SOCKETS = "standing.guests"

_KEY = "site-settings"
#: The row is read again this often, since a change that is made while Redis is away is not shared.
_KEPT_SECONDS = 30


class Site(NamedTuple):
    name: str
    announcement: str
    #: "open", "invitation" or "closed".
    sign_up: str
    is_private: bool


def _fields(row: SiteSettings) -> dict[str, Any]:
    return {name: getattr(row, name) for name in Site._fields}


_last_read = _fields(SiteSettings())


def set_by_environment() -> dict[str, Any]:
    given = {"sign_up": settings.SIGNUP, "is_private": settings.PRIVATE}
    return {name: value for name, value in given.items() if value is not None}


def current() -> Site:
    global _last_read
    if (chosen := caches["shared"].get(_KEY)) is None:
        chosen = _fields(SiteSettings.objects.filter(pk=1).first() or SiteSettings())
        # A full disk must not stop the pages that only read.
        with suppress(OSError):
            # Not `set`, which could overwrite a change that has been made since the row was read.
            caches["shared"].add(_KEY, chosen, _KEPT_SECONDS)
    _last_read = chosen
    return Site(**chosen | set_by_environment())


def of(request: Any) -> Site:
    """`current()`, read only once for each request."""
    if not hasattr(request, "site_settings"):
        request.site_settings = current()
    site: Site = request.site_settings
    return site


def last_known() -> Site:
    """What this process last read. It is for the event loop and error pages, which cannot wait."""
    return Site(**_last_read | set_by_environment())


@transaction.atomic
def lock() -> None:
    """Make others who ask the same wait until the caller's transaction ends."""
    SiteSettings.objects.select_for_update().get_or_create(pk=1)


def change(**choices: Any) -> None:
    row, _ = SiteSettings.objects.update_or_create(pk=1, defaults=choices)
    caches["shared"].set(_KEY, _fields(row), _KEPT_SECONDS)
    if current().is_private:
        realtime.send(GUESTS_SOCKETS, {"type": "standing.changed"})


def forget() -> None:
    """For when the database has been replaced."""
    caches["shared"].delete(_KEY)
