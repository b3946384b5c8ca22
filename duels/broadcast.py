"""Showing each player how the other is getting on. Only a finished run or a result is pushed."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from games.broadcast import Audience, Broadcaster, measure

from .models import Seat
from .services import results

#: For each seat: the progress that it has recorded, and its game's variant and position.
Rows = list[list[Any]]


class DuelAudience(Audience[Rows, list[int]]):
    @staticmethod
    def fetch(keys: Collection[int]) -> dict[int, Rows]:
        seats = Seat.objects.filter(duel__in=keys)
        columns = ("duel", "progress", "game__variant", "game__stored_position")
        rows = defaultdict(list)
        for key, *row in seats.values_list(*columns):
            rows[key].append(row)
        return rows

    def read(self, rows: Rows, present: set[int]) -> list[int]:
        """Each seat's cards turned up, which are not stored. Progress is, and is then pushed."""
        counts = []
        for recorded, variant, stored in rows:
            # A game goes with its player's account.
            cleared, turned_up = measure(variant, stored) if stored else (0, 0)
            if cleared != (recorded[-1][1] if recorded else 0):
                results.catch_up(self.code)
            counts.append(turned_up)
        return counts

    async def tell(self, counts: list[int], asking: set[Any]) -> None:
        for listener in list(self.listeners):
            await listener.show_turned_up(counts)


broadcaster = Broadcaster(DuelAudience, interval=1)
