"""A race that is set for a time, as a file for a member's own calendar."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Alarm, Calendar, Event

from games.translating import variant_name

from .models import ScheduledRace
from .services.schedule import DOORS_OPEN

#: For gathering, and for the results.
_BETWEEN_ROUNDS = timedelta(minutes=2)
#: The file lists the changes of the clocks for this long, for calendars that lack the zone.
_ZONE_SPAN = timedelta(days=3_660)


def as_ics(race: ScheduledRace, *, link: str) -> bytes:
    club = race.club
    title = _("%(club)s: a race at %(game)s") % {
        "club": club.name,
        "game": variant_name(race.rules),
    }
    event, alarm = Event(), Alarm()
    event.add("uid", str(race.pk))
    event.add("sequence", race.revision)
    event.add("dtstamp", timezone.now())
    event.add("summary", title)
    event.add("description", _("Join it from the club’s page: %(link)s") % {"link": link})
    event.add("url", link)
    event.add("duration", race.rounds * (timedelta(seconds=race.seconds) + _BETWEEN_ROUNDS))
    if race.weekly:
        # By the club's clock, so that it repeats at the same time when the clocks change.
        event.add("dtstart", datetime.combine(race.day, race.time, club.zone))
        event.add("rrule", {"freq": "weekly"})
    else:
        event.add("dtstart", race.starts_at)
    alarm.add("action", "DISPLAY")
    alarm.add("description", title)
    alarm.add("trigger", -DOORS_OPEN)
    event.add_component(alarm)

    calendar = Calendar()
    calendar.add("prodid", "-//Spinneret//Club races//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones(race.day - timedelta(days=1), race.day + _ZONE_SPAN)
    return bytes(calendar.to_ical())
