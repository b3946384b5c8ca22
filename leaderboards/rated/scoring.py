"""What one deal is worth. It needs no Django, so that the benchmark can simulate with it."""

from collections.abc import Sequence

from games import engine, house, placing
from games.engine.state import STOCK

WON, DRAW, LOST = "won", "draw", "lost"
SCORES = {WON: 1.0, DRAW: 0.5, LOST: 0.0}
#: The rating of the house player who follows every hint, from which the others' are measured.
ANCHOR = 1500


def verdict(own: placing.Result, other: placing.Result) -> str:
    return WON if own > other else LOST if own < other else DRAW


def got_anywhere(outcome: house.Outcome) -> bool:
    return bool(outcome.progress or outcome.turned_up)


def is_played_out(positions: Sequence[engine.Position]) -> bool:
    """Whether a lost game went through its stock, and did more than deal.

    Only such a loss may raise a rating. Otherwise a player who is rated below the house would gain
    by giving up at once, whenever the house got nowhere either.
    """
    is_dealt_out = any(not position.piles[STOCK] for position in positions)
    return is_dealt_out and got_anywhere(house.outcome(positions))
