"""The best duellists, and one player's record in duels."""

from typing import Any

from django.db.models import Q, QuerySet
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from core.charts import LineChart, Point
from core.ratings import SETTLED_DEVIATION
from duels import records
from duels.models import Rating

SHOWN = 100
LATEST_DUELS = 10
CHARTED_DUELS = 60

_PROVISIONAL = Q(deviation__gt=SETTLED_DEVIATION)


def _listed(bots: bool) -> QuerySet[Rating]:
    rated = Rating.objects.filter(player__is_active=True, player__is_bot=bots, duels__gt=0)
    return rated.select_related("player")


def best(*, bots: bool = False) -> list[Rating]:
    """Settled ratings from the highest, and then provisional ones, which have no rank."""
    listed = _listed(bots).alias(provisional=_PROVISIONAL)
    return list(listed.order_by("provisional", "-rating", "pk")[:SHOWN])


def own_place(player: User | None, *, bots: bool = False) -> tuple[Rating, int | None] | None:
    rating = _listed(bots).filter(player=player).first() if player else None
    if rating is None or rating.is_provisional:
        return (rating, None) if rating else None
    ahead = Q(rating__gt=rating.rating) | Q(rating=rating.rating, pk__lt=rating.pk)
    return rating, _listed(bots).filter(ahead, ~_PROVISIONAL).count() + 1


def profile(player: User) -> dict[str, Any]:
    record = records.record(records.finished(player).exclude(duel__mode="computer"))
    latest = [records.past(seat) for seat in records.latest(player)[:LATEST_DUELS]]
    if not latest:
        return {}
    seats = player.seats.filter(rated_at__isnull=False).defer("progress").order_by("-rated_at")
    rated = list(seats[:CHARTED_DUELS])[::-1]
    points = [
        # Translators: a day and month, in Django's date format.
        Point(date_format(seat.rated_at, _("j M")), round(seat.rating_after), seat.result == "won")
        for seat in rated
        if seat.rated_at and seat.rating_after
    ]
    if points and (before := rated[0].rating):
        # Without the rating that the first duel began from, one duel would draw no line.
        points.insert(0, Point(_("Before"), round(before)))
    return {
        "record": record,
        "latest": latest,
        "rating": Rating.objects.filter(player=player, duels__gt=0).first(),
        "chart": LineChart(_("Rating"), points, mark=_("won")) if points else None,
    }
