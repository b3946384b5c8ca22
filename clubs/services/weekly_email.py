"""A club's weekly email, for the members who ask for it."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import outbox

from ..models import WEEK, Club, League, Membership, Week
from . import standings

#: A club's leagues may close on different days. Each email covers them all, so one a week will do.
SHORTEST_GAP = timedelta(days=5, hours=12)
ROWS_SHOWN = 5


def choose(*, member: Membership, wanted: bool) -> None:
    Membership.objects.filter(pk=member.pk).update(wants_email=wanted)


def unsubscribe(*, token: str) -> None:
    Membership.objects.filter(unsubscribe_token=token).update(wants_email=False)


def send(club: Club, *, decided: Sequence[Week]) -> None:
    """Queue the emails in the transaction that closes these weeks, so that they go just once."""
    now = timezone.now()
    is_due = Q(mailed_at=None) | Q(mailed_at__lte=now - SHORTEST_GAP)
    readers = club.memberships.active().filter(is_due, wants_email=True).select_related("player")
    if not (decided and readers.exists()):
        return
    is_news = Q(finished_at=None) | Q(finished_at__gt=now - WEEK + timedelta(hours=12))
    leagues = club.leagues.filter(is_news | Q(pk__in=[week.league_id for week in decided]))
    reports = [_report(league) for league in leagues.exclude(weeks=None).order_by("created_at")]
    for member in readers:
        if _queue(member, reports):
            Membership.objects.filter(pk=member.pk).update(mailed_at=now)


def _report(league: League) -> dict[str, Any]:
    weeks = list(league.weeks.order_by("number"))
    closed = [week for week in weeks if week.is_closed][-1:]
    return {
        "league": league,
        "rows": standings.table(league, weeks),
        "closed": closed[0] if closed else None,
        "winners": standings.winners(closed).get(closed[0].pk) if closed else None,
        "open": None if weeks[-1].is_closed else weeks[-1],
    }


def _queue(member: Membership, reports: list[dict[str, Any]]) -> bool:
    def as_seen(report: dict[str, Any]) -> dict[str, Any]:
        rows = standings.excerpt(report["rows"], most=ROWS_SHOWN, player_id=member.player_id)
        return report | {"rows": rows}

    return outbox.queue_mailing(
        member.player,
        lambda: _("This week at %(club)s") % {"club": member.club.name},
        "clubs/weekly_email.txt",
        stops=[reverse("club-unsubscribe", args=[member.unsubscribe_token])],
        club=member.club,
        reports=[as_seen(report) for report in reports],
    )
