"""Both players' progress over time, as steps in a 100 by 100 drawing."""

from typing import NamedTuple

from .models import Duel, Seat


class ProgressChart(NamedTuple):
    seconds: float
    cards: int
    yours: str
    theirs: str


def progress_chart(duel: Duel, yours: Seat, theirs: Seat) -> ProgressChart:
    length = duel.finished_at and duel.starts_at and duel.finished_at - duel.starts_at
    seconds = max(length.total_seconds() if length else 0, 1)
    cards = duel.rules.progress_to_win

    def steps(seat: Seat) -> str:
        corners = (
            f"H{min(100 * at / seconds, 100):.1f}V{100 - 100 * cleared / cards:.1f}"
            for at, cleared in seat.progress
        )
        return f"M0 100{''.join(corners)}H100"

    return ProgressChart(seconds, cards, steps(yours), steps(theirs))
