"""Both players' progress over time, as steps in a 100 by 100 drawing."""

from typing import NamedTuple

from .models import Duel, Seat


class ProgressChart(NamedTuple):
    seconds: float
    cards: int
    yours: str
    theirs: str


def progress_chart(duel: Duel, yours: Seat, theirs: Seat) -> ProgressChart:
    # A recording may go on beyond the moment that decided its duel.
    recorded = [at for at, _ in yours.progress + theirs.progress] if duel.recorded else []
    seconds = max(duel.seconds_taken, 1, *recorded)
    cards = duel.rules.progress_to_win

    def steps(seat: Seat) -> str:
        corners = (
            f"H{min(100 * at / seconds, 100):.1f}V{100 - 100 * cleared / cards:.1f}"
            for at, cleared in seat.progress
        )
        return f"M0 100{''.join(corners)}H100"

    return ProgressChart(seconds, cards, steps(yours), steps(theirs))
