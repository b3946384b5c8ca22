"""A device that several people share. It is known by a cookie, of which only the hash is kept."""

from django.conf import settings
from django.db import transaction
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from accounts.cookie import keep
from core.api.errors import Problem
from core.text import new_code

from .codes import key_digest
from .models import Card, CardQuerySet, Place

MOST_ON_A_DEVICE = 100
#: For one card. One more takes it off the oldest.
MOST_DEVICES = 20


def cookie_of(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.DEVICE_COOKIE_NAME, "")


def cards_on(cookie: str) -> CardQuerySet:
    listed = Card.objects.working().filter(places__device=key_digest(cookie))
    return listed.select_related("player").order_by(Lower("player__username"))


@transaction.atomic
def add(*, card: Card, cookie: str) -> str:
    """Gives the device's next cookie. A copy of the last, or a planted one, opens nothing."""
    card.player.lock()
    # It may have been replaced since it was found.
    if not Card.objects.filter(pk=card.pk).exists():
        return cookie
    places = Place.objects.filter(device=key_digest(cookie))
    places.filter(card=card).delete()
    if places.count() >= MOST_ON_A_DEVICE:
        raise Problem(422, "full", _("This device’s list is full. Take somebody off it first."))
    renewed = new_code()
    places.update(device=key_digest(renewed))
    Place.objects.create(card=card, device=key_digest(renewed))
    oldest = card.places.order_by("-pk").values_list("pk", flat=True)[MOST_DEVICES:]
    Place.objects.filter(pk__in=list(oldest)).delete()
    return renewed


def take_off(*, card: Card, cookie: str) -> None:
    card.places.filter(device=key_digest(cookie)).delete()


def keep_cookie(response: HttpResponseBase, cookie: str) -> None:
    keep(response, settings.DEVICE_COOKIE_NAME, cookie, httponly=True)


def context(request: HttpRequest) -> dict[str, bool]:
    """A context processor. An error page can be rendered before it is known who is asking."""
    return {"is_shared_device": hasattr(request, "user") and bool(cookie_of(request))}
