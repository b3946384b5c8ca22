"""A race's standings, worked out from its games."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from games import engine
from games.engine import notation
from games.models import Game
from games.placing import Placing, Result, placings

from .models import Entry, Race, Round

_GAME = ("game_id", "game__status", "game__milliseconds", "game__undo_seq")


class Attempt(NamedTuple):
    """How far one game has got."""

    game_id: Any
    status: str
    milliseconds: int
    played: bool
    progress: int
    turned_up: int

    @property
    def result(self) -> Result:
        """Winners are placed by who finished first, the rest by progress and cards turned up."""
        if self.status == Game.Status.WON:
            return 2, -self.milliseconds
        return self.played, self.progress, self.turned_up


#: One round's attempts, by the key of each racer.
Attempts = dict[int, Attempt]


@lru_cache(maxsize=4096)
def _measure(variant: str, stored_position: str) -> tuple[int, int]:
    """Remembered, so that only the positions which have changed are parsed."""
    position = notation.read_position(engine.VARIANTS[variant], stored_position)
    return position.progress, position.turned_up


def live_attempts(race: Race, running: Round) -> Attempts:
    """One query, whatever the number of racers."""
    rows = Entry.objects.filter(round=running).values_list(
        "racer_id", *_GAME, "game__stored_position"
    )
    return {
        racer: Attempt(game, status, milliseconds, plays > 0, *_measure(race.variant, position))
        for racer, game, status, milliseconds, plays, position in rows
    }


def past_attempts(race: Race) -> dict[int, Attempts]:
    """Those that count, in the finished rounds of the room's series, by the round's number."""
    rows = Entry.objects.filter(
        round__race=race,
        round__series=race.series,
        # By number, so that a round which has closed since `race` was read is not yet counted.
        round__number__lte=race.round - race.is_running,
        racer__in=race.racers.counted(),
        game__struck=False,
    ).values_list("round__number", "racer_id", *_GAME, "progress", "turned_up")
    rounds: dict[int, Attempts] = defaultdict(dict)
    for number, racer, game, status, milliseconds, plays, progress, turned_up in rows:
        rounds[number][racer] = Attempt(game, status, milliseconds, plays > 0, progress, turned_up)
    return dict(rounds)


def placed(attempts: Attempts) -> dict[int, Placing]:
    """A round's places and points, best first. Someone who neither moved nor dealt has none."""
    return placings({racer: each.result for racer, each in attempts.items() if each.played})


def totals(rounds: Mapping[int, Attempts]) -> Counter[int]:
    points: Counter[int] = Counter()
    for attempts in rounds.values():
        points.update({racer: placing.points for racer, placing in placed(attempts).items()})
    return points
