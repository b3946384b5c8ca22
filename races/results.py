"""The podium and the charts that follow a round."""

from collections import Counter
from functools import cached_property, partial
from typing import NamedTuple, cast
from uuid import UUID

from django.core.cache import cache
from django.urls import reverse
from django.utils.translation import gettext as _

from core.charts import Series, SeriesChart
from core.templatetags.pages import clock
from games import replays
from games.models import Game
from games.placing import placings

from . import standings
from .room import Room

#: More lines than this could not be told apart.
MOST_CHARTED = 6
_PODIUM = 3
_TIMELINE_SECONDS = 3_600

Timeline = list[tuple[float, int]]


class Step(NamedTuple):
    """A place on the podium, which racers with equal points share."""

    place: int
    points: int
    names: list[str]


class Results:
    def __init__(self, room: Room) -> None:
        self.room, self.race = room, room.race
        self.attempts = {} if self.race.is_running else room.attempts()

    @cached_property
    def _by_points(self) -> dict[int, int]:
        """The place of each racer who has scored, best first."""
        return {racer: placing.place for racer, placing in placings(self.room.by_points).items()}

    @cached_property
    def podium(self) -> list[Step]:
        """Bots stand on it only if no person played."""
        steps: dict[int, Step] = {}
        people = {racer: at for racer, at in self._by_points.items() if racer not in self.room.bots}
        for racer, place in (people or self._by_points).items():
            if place <= _PODIUM and self.race.is_finished:
                step = steps.setdefault(place, Step(place, self.room.points[racer], []))
                step.names.append(self.room.names[racer])
        return list(steps.values())

    @cached_property
    def _round_leaders(self) -> list[int]:
        return list(standings.placed(self.attempts))[:MOST_CHARTED]

    @cached_property
    def _race_leaders(self) -> list[int]:
        return list(self._by_points)[:MOST_CHARTED]

    @cached_property
    def _styles(self) -> dict[int, int]:
        """A racer's line looks the same in both charts, and like nobody else's in either."""
        charted = dict.fromkeys(self._race_leaders + self._round_leaders)
        return {racer: style for style, racer in enumerate(charted)}

    @property
    def charts(self) -> list[SeriesChart]:
        return [chart for chart in (self._round_chart(), self._points_chart()) if chart]

    def _round_chart(self) -> SeriesChart | None:
        """The round's leaders over time. If nobody got a card home, it shows cards turned up."""
        leaders = self._round_leaders
        if not leaders:
            return None
        games = Game.objects.select_related("deal", "player").in_bulk(
            [self.attempts[racer].game_id for racer in leaders]
        )
        by_progress = any(self.attempts[racer].progress for racer in leaders)
        length = max(1, *(self.attempts[racer].milliseconds / 1000 for racer in leaders))
        lines = [
            Series(
                self.room.names[racer],
                _cached_timeline(game, by_progress=by_progress),
                self._styles[racer],
                "" if game.player.profile_hidden else reverse("replay", args=[game.pk]),
            )
            for racer in leaders
            if (game := games.get(UUID(str(self.attempts[racer].game_id))))
        ]
        title = (
            _("Cards cleared in round %(round)s")
            if by_progress
            else _("Cards turned up in round %(round)s")
        )
        marks = {0: clock(0), length: clock(length)}
        return SeriesChart(title % {"round": self.race.round}, lines, marks, is_stepped=True)

    def _points_chart(self) -> SeriesChart | None:
        leaders = self._race_leaders
        if self.race.is_running or self.race.round < 2 or not leaders:
            return None
        rounds = range(1, self.race.round + 1)
        totals: list[Counter[int]] = [Counter()]
        for number in rounds:
            totals.append(totals[-1] + standings.totals({number: self.room.past.get(number, {})}))
        lines = [
            Series(
                self.room.names[racer],
                [(at, each[racer]) for at, each in enumerate(totals)],
                self._styles[racer],
            )
            for racer in leaders
        ]
        return SeriesChart(_("Points after each round"), lines, {at: str(at) for at in rounds})


def _cached_timeline(game: Game, *, by_progress: bool) -> Timeline:
    """A finished game never changes, and the longest take a second or so to play through."""
    work_out = partial(_timeline, game, by_progress=by_progress)
    key = f"race-timeline:{game.pk}:{by_progress}"
    return cast(Timeline, cache.get_or_set(key, work_out, _TIMELINE_SECONDS))


def _timeline(game: Game, *, by_progress: bool) -> Timeline:
    """Each change in the game's progress, or in its cards turned up, with the time in seconds."""
    points = [(0.0, 0)]
    for seconds, position in replays.positions(game):
        value = position.progress if by_progress else position.turned_up
        if value != points[-1][1]:
            points.append((seconds, value))
    return points
