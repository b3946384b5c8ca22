"""Showing each player how the other is getting on. Only a finished run or a result is pushed."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from games.broadcast import Audience, Broadcaster, measure

from . import recording
from .models import Seat
from .services import results

Rows = list[dict[str, Any]]


class Reading(NamedTuple):
    #: By seat. These are not stored. Progress is, and is then pushed.
    turned_up: list[int]
    #: What a recording has cleared so far, which is neither.
    played_back: int | None


class DuelAudience(Audience[Rows, Reading]):
    @staticmethod
    def fetch(keys: Collection[int]) -> dict[int, Rows]:
        seats = Seat.objects.filter(duel__in=keys).values(
            *("duel", "duel__offered_at", "duel__starts_at", "number", "progress"),
            *("game", "game__variant", "game__stored_position"),
        )
        rows: dict[int, Rows] = defaultdict(list)
        for seat in seats:
            rows[seat["duel"]].append(dict(seat))
        return rows

    def read(self, rows: Rows, present: set[int]) -> Reading:
        counts, played_back = [0, 0], None
        for seat in rows:
            number, noted, stored = seat["number"], seat["progress"], seat["game__stored_position"]
            if seat["duel__offered_at"] and number == 0:
                step = recording.reached(seat["game"], seat["duel__starts_at"])
                played_back, counts[0] = step.cleared, step.turned_up
                if step.is_won:
                    results.settle(self.code)
            # A game goes with its player's account.
            elif stored:
                cleared, counts[number] = measure(seat["game__variant"], stored)
                if cleared != (noted[-1][1] if noted else 0):
                    results.catch_up(self.code)
        return Reading(counts, played_back)

    async def tell(self, reading: Reading, asking: set[Any]) -> None:
        for listener in list(self.listeners):
            await listener.show(reading)


broadcaster = Broadcaster(DuelAudience, interval=1)
