"""What a club puts in its members' inboxes. None stores a name, so none outlives a player."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import inbox
from core.templatetags.figures import and_list
from games.engine import VARIANTS
from games.translating import variant_name

from ..models import WEEK, Club, League, Membership, Role, Week
from . import race_notices, tries

DECIDED_LIFE = 4 * WEEK
#: Those who join within this long of one another are told of in one notice.
JOINING_TOGETHER = timedelta(days=1)
NAMES_SHOWN = 3
_OF_A_LEAGUE = ("league-opened", "league-closing", "league-decided")


def week_opened(week: Week, *, except_for: Membership | None = None) -> None:
    told = week.league.club.player_ids(but=except_for)
    _tell(told, "league-opened", week, week.league.club.get_absolute_url(), week.closes_at)


def week_closing(week: Week) -> None:
    finished = tries.games_in([week]).filter(finished_at__isnull=False).values("player")
    done = finished.annotate(games=Count("pk")).filter(games=week.league.deal_count)
    told = week.league.club.player_ids() - set(done.values_list("player", flat=True))
    _tell(told, "league-closing", week, week.league.club.get_absolute_url(), week.closes_at)


def week_decided(week: Week) -> None:
    """A week that nobody played is no news."""
    league = week.league
    if week.scores.exists() or (league.finished_at and league.weeks.exclude(scores=None).exists()):
        url = (league if league.finished_at else week).get_absolute_url()
        _tell(league.club.player_ids(), "league-decided", week, url, week.closes_at + DECIDED_LIFE)


def _tell(players: Iterable[int], kind: str, week: Week, url: str, until: datetime) -> None:
    """Each takes the place of the league's last notice of its kind."""
    league = week.league
    params = {
        "club": league.club.name,
        "variant": league.variant,
        "week": week.number,
        "is_over": league.finished_at is not None,
    }
    key = f"{kind}:{league.pk}"
    inbox.withdraw(key)
    inbox.notify(players, kind, key=key, url=url, params=params, expires_at=until)


def pinned(club: Club, *, except_for: Membership) -> None:
    key = f"club-notice:{club.pk}"
    inbox.withdraw(key)
    if club.notice:
        inbox.notify(
            club.player_ids(but=except_for),
            "club-notice",
            key=key,
            url=club.get_absolute_url(),
            params={"club": club.name},
            expires_at=timezone.now() + DECIDED_LIFE,
        )


def joined(member: Membership) -> None:
    """One notice, which takes the place of the last, so that a class joining is not thirty."""
    club, now = member.club, timezone.now()
    recent = club.memberships.filter(role=Role.MEMBER, joined_at__gt=now - JOINING_TOGETHER)
    key = f"club-joined:{club.pk}"
    inbox.withdraw(key)
    inbox.notify(
        club.organiser_ids(),
        "club-joined",
        key=key,
        url=_members_page(club),
        params={"club": club.name, "id": str(club.pk), "first": recent.earliest("pk").pk},
        expires_at=now + DECIDED_LIFE,
    )


def _members_page(club: Club) -> str:
    return reverse("club-members", args=[club.pk])


def withdraw_league(league: League, players: list[int] | None = None) -> None:
    for kind in _OF_A_LEAGUE:
        inbox.withdraw(f"{kind}:{league.pk}", players=players)


def withdraw_club(club: Club, players: list[int]) -> None:
    """All but the notices of its leagues."""
    race_notices.withdraw_call(club, players)
    for page in (club.get_absolute_url(), _members_page(club)):
        inbox.withdraw_leading_to(page, players=players)


def withdraw_from(member: Membership) -> None:
    withdraw_club(member.club, [member.player_id])
    # The notices of older leagues have expired.
    recent = member.club.leagues.exclude(finished_at__lt=timezone.now() - DECIDED_LIFE)
    for league in recent:
        withdraw_league(league, [member.player_id])


def _named(params: dict[str, Any]) -> dict[str, Any]:
    return params | {"game": variant_name(VARIANTS[params["variant"]])}


@inbox.wording("league-opened")
def _opened(params: dict[str, Any]) -> str:
    return _("%(club)s: week %(week)d of the %(game)s league is open.") % _named(params)


@inbox.wording("league-closing")
def _closing(params: dict[str, Any]) -> str:
    return _("%(club)s: week %(week)d of the %(game)s league closes within a day.") % _named(params)


@inbox.wording("league-decided")
def _decided(params: dict[str, Any]) -> str:
    if params["is_over"]:
        return _("%(club)s: the %(game)s league is over. See who won.") % _named(params)
    return _("%(club)s: week %(week)d of the %(game)s league is decided.") % _named(params)


@inbox.wording("club-notice")
def _pinned(params: dict[str, Any]) -> str:
    return _("%(club)s has a new notice on its page.") % params


@inbox.wording("club-joined")
def _joined(params: dict[str, Any]) -> str:
    """The names are read here, so one that has been changed, banned or deleted is not shown."""
    members = Membership.objects.active().filter(club=params["id"], pk__gte=params["first"])
    names = list(members.order_by("-pk").values_list("player__username", flat=True))
    shown, more = names[:NAMES_SHOWN], len(names) - NAMES_SHOWN
    if not names:
        return _("%(club)s: somebody joined, and has since left.") % params
    if more > 0:
        return ngettext(
            "%(club)s: %(names)s and %(more)d other have joined.",
            "%(club)s: %(names)s and %(more)d others have joined.",
            more,
        ) % (params | {"names": ", ".join(shown), "more": more})
    if len(names) == 1:
        return _("%(club)s: %(name)s has joined.") % (params | {"name": names[0]})
    return _("%(club)s: %(names)s have joined.") % (params | {"names": and_list(names)})
