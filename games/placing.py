"""Places and points on one deal, for races and leagues alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

_Key = TypeVar("_Key")
#: Whatever decides a place, most important first. Greater is better.
Result = tuple[float, ...]

#: How a result begins. A win that no person could have played so fast is below every loss.
WON, LOST, TOO_FAST = 2, 1, 0
#: Put before a bot's result, which is then below that of every person.
BOT = -2


class Placing(NamedTuple):
    place: int
    points: int


def win(merit: float, *, too_fast: bool) -> Result:
    return (TOO_FAST,) if too_fast else (WON, merit)


def loss(progress: int, turned_up: int) -> Result:
    """Not by score, which falls with each move and so would reward giving up early."""
    return LOST, progress, turned_up


def set_apart(result: Result, *, is_bot: bool) -> Result:
    """Bots are placed after all the people, and score points only against one another."""
    return (BOT, *result) if is_bot else result


def placings(
    results: Mapping[_Key, Result], *, among: Sequence[Result] = ()
) -> dict[_Key, Placing]:
    """Each player's place and points, best first. Leave out those who did not play.

    Points are a duplicate bridge club's: 1 for playing, 2 for each player placed below, and 1 for
    each who is level. Equal results share a place, so this also ranks totals. `among` are the
    results of players who have gone, which count against the rest.

    >>> placings({"Ada": (1, 700), "Bob": (0, 900), "Cleo": (1, 700)})["Cleo"]
    Placing(place=1, points=4)
    """
    placed, above = {}, 0
    everyone = [*results.values(), *among]
    unplaced = Counter(result[0] == BOT for result in everyone)
    for result, sharing in sorted(Counter(everyone).items(), reverse=True):
        is_bot = result[0] == BOT
        unplaced[is_bot] -= sharing
        below, level = unplaced[is_bot], sharing - 1
        placed[result] = Placing(above + 1, 1 + 2 * below + level)
        above += sharing
    best_first = sorted(results, key=results.__getitem__, reverse=True)
    return {key: placed[results[key]] for key in best_first}
