"""What a club tells its members of its races."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts import inbox
from races.models import Race

from .. import zones
from ..models import WEEK, Club, Membership, ScheduledRace


def called(club: Club, race: Race, *, leaving_out: set[int], until: datetime) -> None:
    withdraw_call(club)
    inbox.notify(
        club.player_ids() - leaving_out,
        "club-race",
        key=f"club-race:{club.pk}",
        url=race.get_absolute_url(),
        params={"club": club.name},
        expires_at=until,
    )


def scheduled(race: ScheduledRace, *, except_for: Membership | None = None) -> None:
    _tell(race.club.player_ids(but=except_for), "race-set", race, key=_key(race))


def reminder(race: ScheduledRace) -> None:
    _tell(race.club.player_ids(), "race-reminder", race, key=_key(race))


def reminder_sentence(race: ScheduledRace) -> str:
    return _reminder(_params(race))


def cancelled(race: ScheduledRace, *, for_good: bool, except_for: Membership) -> None:
    kind = "race-ended" if for_good else "race-cancelled"
    key = f"race-off:{race.pk}:{race.day}"
    _tell(race.club.player_ids(but=except_for), kind, race, key=key)


def missed(race: ScheduledRace) -> None:
    key, until = f"race-missed:{race.club_id}", timezone.now() + WEEK
    _tell(race.club.organiser_ids(), "race-missed", race, key=key, until=until)


def _tell(
    players: set[int], kind: str, race: ScheduledRace, *, key: str, until: datetime | None = None
) -> None:
    inbox.withdraw(key)
    url, until = race.club.get_absolute_url(), until or race.starts_at
    inbox.notify(players, kind, key=key, url=url, params=_params(race), expires_at=until)


def _params(race: ScheduledRace) -> dict[str, Any]:
    return {"club": race.club.name, "at": race.starts_at.isoformat(), "zone": race.club.time_zone}


def _key(race: ScheduledRace) -> str:
    """A change, or the reminder, takes the place of what was last said of this race."""
    return f"race-set:{race.pk}"


def withdraw_scheduled(race: ScheduledRace) -> None:
    inbox.withdraw(_key(race))


def withdraw_call(club: Club, players: list[int] | None = None) -> None:
    inbox.withdraw(f"club-race:{club.pk}", players=players)


def _timed(params: dict[str, Any]) -> dict[str, Any]:
    local = datetime.fromisoformat(params["at"]).astimezone(ZoneInfo(params["zone"]))
    return params | {
        "when": date_format(local, _("l j F, H:i")),
        "zone": zones.place(params["zone"]),
    }


@inbox.wording("club-race")
def _called(params: dict[str, Any]) -> str:
    return _("%(club)s is called to a race.") % params


@inbox.wording("race-set")
def _set(params: dict[str, Any]) -> str:
    return _("%(club)s: a race is set for %(when)s (%(zone)s).") % _timed(params)


@inbox.wording("race-reminder")
def _reminder(params: dict[str, Any]) -> str:
    return _("%(club)s: remember the race on %(when)s (%(zone)s).") % _timed(params)


@inbox.wording("race-cancelled")
def _cancelled(params: dict[str, Any]) -> str:
    return _("%(club)s: the race on %(when)s is cancelled.") % _timed(params)


@inbox.wording("race-ended")
def _ended(params: dict[str, Any]) -> str:
    return _("%(club)s: the weekly race is cancelled, from %(when)s on.") % _timed(params)


@inbox.wording("race-missed")
def _missed(params: dict[str, Any]) -> str:
    return _("%(club)s: the race on %(when)s was missed, because the site was down.") % _timed(
        params
    )
