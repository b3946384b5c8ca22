"""What a club puts in its members' inboxes. No notice names a player, so none outlives one."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import inbox
from games.engine import VARIANTS
from games.translating import variant_name
from races.models import Race

from ..models import WEEK, Club, League, Membership, Week
from . import tries

DECIDED_LIFE = 4 * WEEK
_OF_A_LEAGUE = ("league-opened", "league-closing", "league-decided")


def week_opened(week: Week, *, except_for: Membership | None = None) -> None:
    told = _members(week.league.club) - {except_for.player_id if except_for else 0}
    _tell(told, "league-opened", week, week.league.club.get_absolute_url(), week.closes_at)


def week_closing(week: Week) -> None:
    finished = tries.games_in([week]).filter(finished_at__isnull=False).values("player")
    done = finished.annotate(games=Count("pk")).filter(games=week.league.deal_count)
    told = _members(week.league.club) - set(done.values_list("player", flat=True))
    _tell(told, "league-closing", week, week.league.club.get_absolute_url(), week.closes_at)


def week_decided(week: Week) -> None:
    """A week that nobody played is no news."""
    league = week.league
    if week.scores.exists() or (league.finished_at and league.weeks.exclude(scores=None).exists()):
        url = (league if league.finished_at else week).get_absolute_url()
        _tell(_members(league.club), "league-decided", week, url, week.closes_at + DECIDED_LIFE)


def _members(club: Club) -> set[int]:
    return set(club.memberships.values_list("player", flat=True))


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


def race_called(club: Club, race: Race, *, leaving_out: set[int], until: datetime) -> None:
    withdraw_race(club)
    inbox.notify(
        _members(club) - leaving_out,
        "club-race",
        key=f"club-race:{club.pk}",
        url=race.get_absolute_url(),
        params={"club": club.name},
        expires_at=until,
    )


def withdraw_race(club: Club, players: list[int] | None = None) -> None:
    inbox.withdraw(f"club-race:{club.pk}", players=players)


def withdraw_league(league: League, players: list[int] | None = None) -> None:
    for kind in _OF_A_LEAGUE:
        inbox.withdraw(f"{kind}:{league.pk}", players=players)


def withdraw_from(member: Membership) -> None:
    withdraw_race(member.club, [member.player_id])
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


@inbox.wording("club-race")
def _race(params: dict[str, Any]) -> str:
    return _("%(club)s is called to a race.") % params
