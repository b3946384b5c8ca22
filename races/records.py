"""A player's races, to list and to keep."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Count, Q, QuerySet

from accounts.models import User

from .models import Race, Racer

MOST_LISTED = 20


def latest(player: User) -> QuerySet[Race]:
    """The rooms that the player is in or has been in, each with its number of `seated` racers."""
    own = player.racers.not_removed().values("race")
    is_seated = Q(racers__state=Racer.State.SEATED, racers__player__is_active=True)
    listed = Race.objects.filter(pk__in=own).annotate(seated=Count("racers", filter=is_seated))
    return listed.order_by("-active_at")[:MOST_LISTED]


def as_json(player: User) -> Iterator[dict[str, Any]]:
    """The games themselves are in the export's `games`."""
    for racer in player.racers.select_related("race").iterator():
        race, entries = racer.race, racer.entries.select_related("round").order_by("round")
        yield {
            "code": race.code,
            "title": race.title,
            **race.terms,
            "nickname": racer.nickname,
            "state": racer.state,
            "watching": racer.watching,
            "joined_at": racer.joined_at,
            "seen_at": racer.seen_at,
            "games": [
                {"series": each.round.series, "round": each.round.number, "game": each.game_id}
                for each in entries
            ],
        }
