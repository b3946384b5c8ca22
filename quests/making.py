"""A day's quests, made ahead by a job or else for whoever first asks."""

import json
import subprocess
from contextlib import suppress
from datetime import date
from threading import BoundedSemaphore, Lock

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from core import children
from core.api.errors import Problem
from games.models import Deal

from . import days
from .composing import Composed
from .models import Quest

_LONGEST_SECONDS = 120
#: Those who ask for a day that is being composed share the result, and wait for no other day.
_composing: dict[date, Lock] = {}
#: A request that waits holds one of the server's few threads, so any more are told to come back.
_waiting = BoundedSemaphore(2)


class BeingMade(Problem):
    wait = 3

    def __init__(self) -> None:
        detail = _("This day’s quests are being dealt. It takes a few seconds.")
        super().__init__(503, "being_made", detail)


def stored(day: date) -> QuerySet[Quest]:
    return Quest.objects.filter(day=day).select_related("deal")


def quests_of(day: date) -> list[Quest]:
    """The first call for a day waits for a few seconds. Do not make it in a transaction."""
    if not days.is_open(day):
        detail = _("There are no quests for that day. Choose one of this month or the last.")
        raise Problem(404, "not_found", detail)
    if found := list(stored(day)):
        return found
    if not _waiting.acquire(blocking=False):
        raise BeingMade
    try:
        _make(day)
    finally:
        _waiting.release()
    return list(stored(day))


def quest_of(day: date, number: int) -> Quest:
    for quest in quests_of(day):
        if quest.number == number:
            return quest
    raise Problem(404, "not_found", _("That day has no quest of that number."))


def make_todays() -> None:
    for day in days.under_way():
        _make(day)


def store(day: date, composed: list[Composed]) -> None:
    # Of two servers that make a day at once, the constraint lets one win.
    with suppress(IntegrityError), transaction.atomic():
        for each in composed:
            # The seal keeps the deck out of replays and away from the coach.
            deal = Deal.objects.create(
                variant=each.variant, deck=each.deck, sealed_until=days.closes_at(day)
            )
            Quest.objects.create(
                day=day,
                number=each.number,
                deal=deal,
                difficulty=each.difficulty,
                stored_goal=each.goal,
                stored_line=each.line,
            )


def _make(day: date) -> None:
    with _composing.setdefault(day, Lock()):
        if not stored(day).exists():
            store(day, _compose(day))


def _compose(day: date) -> list[Composed]:
    """In a process of its own, since seconds of Python here would make every move wait."""
    composer = children.python("quests.composing", day.isoformat())
    written = subprocess.check_output(**composer, timeout=_LONGEST_SECONDS)
    return [Composed(*row) for row in json.loads(written)]
