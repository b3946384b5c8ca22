"""The results of a club's races. Each room keeps its own tables, which moderation also reaches."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from races import finishes
from races.models import OPEN_LIFE, Race
from races.room import Room

from ..models import Club, RaceResult

#: How many the club's own page lists.
LATEST = 3


def record(race: Race) -> None:
    """From its first round on, so that a race which the club leaves unfinished is kept too.

    A member must be there, or anybody with an old room's link could write on the club's page.
    """
    there = race.racers.filter(seen_at__gt=timezone.now() - OPEN_LIFE).values("player")
    if club := race.called_by.filter(memberships__player__in=there).first():
        facts = {"club": club, "variant": race.variant, "played_on": club.date_at(timezone.now())}
        RaceResult.objects.get_or_create(race=race, series=race.series, defaults=facts)
        Race.objects.filter(pk=race.pk).update(is_kept=True)


def let_go(club: Club) -> None:
    """For a club that is being deleted. Its rooms are then cleared away like any other."""
    club.rooms.update(is_kept=False)


def of_club(club: Club) -> QuerySet[RaceResult]:
    return club.race_results.select_related("race")


def is_complete(result: RaceResult) -> bool:
    return result.series < result.race.series or result.race.is_finished


def table(result: RaceResult) -> list[dict[str, Any]]:
    return _tables([result])[result]


def with_winners(results: Iterable[RaceResult]) -> list[tuple[RaceResult, list[str]]]:
    return [
        (result, [row["name"] for row in rows if row["rank"] == 1])
        for result, rows in _tables(list(results)).items()
    ]


def _tables(results: list[RaceResult]) -> dict[RaceResult, list[dict[str, Any]]]:
    ended = finishes.read_each([(one.race_id, one.series) for one in results if is_complete(one)])
    return {one: (ended.get((one.race_id, one.series)) or Room(one.race)).table for one in results}
