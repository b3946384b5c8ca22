"""A race's standings, worked out from its games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django.db.models import BooleanField, ExpressionWrapper

from games.broadcast import measure
from games.models import Game
from games.placing import Placing, Result, loss, placings, set_apart, win

from .models import PLAYED, Entry, Race, Round

_PLAYED = ExpressionWrapper(PLAYED, BooleanField())
_GAME = ("game_id", "game__status", "game__milliseconds", "game__too_fast", _PLAYED)
_IS_BOT = "racer__player__is_bot"

#: Below every person's result, for one who has yet to move in a round under way.
UNPLAYED = (-1,)
#: Below the bots too, for one who was not dealt into the round, or has no points in the race.
ABSENT = (-3,)


class Attempt(NamedTuple):
    """How far one game has got."""

    game_id: Any
    status: str
    milliseconds: int
    too_fast: bool
    played: bool
    progress: int
    turned_up: int
    #: A finished race keeps this, so that becoming a bot afterwards changes nobody's points.
    by_bot: bool = False

    @property
    def result(self) -> Result:
        return set_apart(self._merit, is_bot=self.by_bot)

    @property
    def _merit(self) -> Result:
        """Winners are placed by who finished first, the rest by progress and cards turned up."""
        if self.status == Game.Status.WON:
            return win(-self.milliseconds, too_fast=self.too_fast)
        return loss(self.progress, self.turned_up) if self.played else UNPLAYED


#: One round's attempts, by the number of each racer's seat.
Attempts = dict[int, Attempt]


def live_attempts(race: Race, running: Round) -> Attempts:
    """One query, whatever the number of racers."""
    rows = running.entries.values_list("racer__number", *_GAME, "game__stored_position", _IS_BOT)
    return {
        racer: Attempt._make([*game, *measure(race.variant, position), is_bot])
        for racer, *game, position, is_bot in rows
    }


def closed_attempts(race: Race, **conditions: Any) -> Iterator[tuple[int, int, bool, Attempt]]:
    """Each game in the closed rounds of the room's series: its round, its seat, and if struck."""
    rows = Entry.objects.filter(
        round__race=race,
        round__series=race.series,
        round__is_void=False,
        # By number, so that a round which has closed since `race` was read is not yet counted.
        round__number__lte=race.round - race.is_running,
        **conditions,
    ).values_list(
        "round__number", "racer__number", "game__struck", *_GAME, "progress", "turned_up", _IS_BOT
    )
    for number, racer, struck, *figures in rows:
        yield number, racer, struck, Attempt._make(figures)


def past_attempts(race: Race) -> dict[int, Attempts]:
    """Those that count, by the round's number: none that is struck, or by the removed or banned."""
    counted = race.racers.not_removed().filter(player__is_active=True)
    rounds: dict[int, Attempts] = defaultdict(dict)
    for number, racer, struck, attempt in closed_attempts(race, racer__in=counted):
        if not struck:
            rounds[number][racer] = attempt
    return dict(rounds)


def placed(attempts: Attempts) -> dict[int, Placing]:
    """A round's places and points, best first. Someone who neither moved nor dealt has none."""
    return placings({racer: each.result for racer, each in attempts.items() if each.played})


def totals(rounds: Mapping[int, Attempts]) -> Counter[int]:
    points: Counter[int] = Counter()
    for attempts in rounds.values():
        points.update({racer: placing.points for racer, placing in placed(attempts).items()})
    return points


def bots_in(rounds: Mapping[int, Attempts]) -> set[int]:
    return {racer for each in rounds.values() for racer, attempt in each.items() if attempt.by_bot}


def by_points(rounds: Mapping[int, Attempts]) -> dict[int, Result]:
    """What decides the rank of each racer who has scored."""
    bots, scored = bots_in(rounds), sorted(totals(rounds).items())
    return {racer: set_apart((points,), is_bot=racer in bots) for racer, points in scored}


def table(rounds: Mapping[int, Attempts], names: Mapping[int, str]) -> list[dict[str, Any]]:
    """Those who scored, best first."""
    results, bots = by_points(rounds), bots_in(rounds)
    return [
        {"rank": placing.place, "name": names[number], "points": results[number][-1]}
        | ({"bot": True} if number in bots else {})
        for number, placing in placings(results).items()
    ]
