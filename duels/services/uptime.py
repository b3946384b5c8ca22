"""Telling whether the site's own outage cut a duel or a round short.

While a clock runs, each web server writes a heartbeat to the database. That needs what saving a
move needs, and no worker or Redis, so a gap in the heartbeats is a time when no move was saved.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from threading import Thread

from django.db.models import Value
from django.db.models.functions import Greatest
from django.utils import timezone

from core import jobs
from core.backends import DATABASE_TROUBLE
from games.services import timed

from ..models import Uptime

BEAT_SECONDS = 1
#: A longer gap between heartbeats is an outage.
LONGEST_GAP = timedelta(seconds=5)
#: How long after an outage a board may take to send the moves that it has queued.
RECOVERY = timedelta(seconds=10)
#: Outages that take this long in all, or this share of the time limit, spoil a contest.
MOST_LOST, MOST_LOST_SHARE = timedelta(minutes=1), 0.25
#: Longer than any time limit.
_KEPT = timedelta(days=2)


def start_heartbeat() -> None:
    """For a process that serves moves."""
    Thread(target=_keep_beating, name="heartbeat", daemon=True).start()


def _keep_beating() -> None:
    has_beaten = False
    while True:
        # A heartbeat that the database refuses is recorded by being missing.
        with jobs.one_run("heartbeat"), suppress(*DATABASE_TROUBLE):
            if not has_beaten or timed.unfinished().exists():
                beat()
                has_beaten = True
        time.sleep(BEAT_SECONDS)


def beat() -> None:
    now = timezone.now()
    unbroken = Uptime.objects.filter(until__gte=now - LONGEST_GAP)
    if not unbroken.update(until=Greatest("until", Value(now))):
        Uptime.objects.create(since=now, until=now)
        Uptime.objects.filter(until__lt=now - _KEPT).delete()


def cut_short(starts_at: datetime, ends_at: datetime) -> bool:
    """Whether an outage took the end of this time limit, or much of it."""
    lost = timedelta()
    for began, ended in _outages(starts_at):
        if began < ends_at:
            if ended > ends_at - RECOVERY:
                return True
            lost += ended - began
    return lost >= min(MOST_LOST, MOST_LOST_SHARE * (ends_at - starts_at))


def _outages(after: datetime) -> Iterator[tuple[datetime, datetime]]:
    """When each began and ended. None is known of where no server has ever run."""
    if not Uptime.objects.exists():
        return
    spans = Uptime.objects.filter(until__gte=after).order_by("since").values_list("since", "until")
    now, heard = timezone.now(), after
    for since, until in [*spans, (now, now)]:
        if since - heard > LONGEST_GAP:
            yield heard, since
        heard = max(heard, until)
