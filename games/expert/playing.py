"""The expert's advice, and whole games played by it. Importing this imports Numba."""

import math
from collections.abc import Iterator
from time import monotonic

from games.engine import Cards, Play, Position, Variant, apply, opening
from games.engine.cards import UNSEEN
from games.engine.visible import as_seen

from .kernels.search import LOST, WON
from .levels import FULL_EFFORT
from .reading import VisiblePiles, check_level, read_piles
from .results import Advice, PlayedGame
from .searching import Choice, Searcher, warm_up

__all__ = ["advise", "play", "warm_up"]

#: A time limit buys this much effort a second, which a slow machine can still spend in time.
_EFFORT_A_SECOND = 100_000
_LEAST_EFFORT = 100


def advise(
    variant: Variant,
    piles: VisiblePiles,
    *,
    effort: int = FULL_EFFORT,
    seconds: float = math.inf,
) -> Advice:
    """The chance of a win and what to play, from a snapshot's piles. Raises `BadPiles`."""
    position, searcher = read_piles(variant, piles), Searcher()
    effort = int(min(effort, max(_LEAST_EFFORT, seconds * _EFFORT_A_SECOND)))
    value, plays = next_line(searcher, position, effort, monotonic() + seconds)
    return Advice(searcher.chance(position, value), plays)


def play(variant: Variant, deck: Cards, *, effort: int = FULL_EFFORT) -> PlayedGame:
    """Follow the advice from the opening until it wins or gives up."""
    searcher = Searcher()
    lines = tuple(
        Advice(searcher.chance(position, choice.value), choice.plays)
        for position, choice in choices(searcher, variant, deck, effort)
    )
    return PlayedGame(won=bool(lines[-1].actions), lines=lines)


def choices(
    searcher: Searcher, variant: Variant, deck: Cards, effort: int
) -> Iterator[tuple[Position, Choice]]:
    """Each position of a game at which the expert has to choose, and its choice."""
    check_level(variant)
    position = opening(variant, deck)
    while not position.is_won:
        choice = next_line(searcher, as_seen(position), effort)
        yield position, choice
        if not choice.plays:
            return
        for each in choice.plays:
            position = apply(position, each).position


def next_line(
    searcher: Searcher, seen: Position, effort: int, deadline: float = math.inf
) -> Choice:
    """The line up to the next play that shows a card or wins, checked by the engine."""
    plays: list[Play] = []
    while not seen.is_won:
        choice = searcher.choose(seen, effort, deadline)
        if not choice.plays:
            return Choice(LOST, ())
        for each in choice.plays:
            seen = apply(seen, each).position
            plays.append(each)
            if shows_a_card(seen):
                return Choice(choice.value, tuple(plays))
    return Choice(WON, tuple(plays))


def shows_a_card(seen: Position) -> bool:
    """Whether the play that led here turned up a blank."""
    blank = UNSEEN.turned()
    return any(pile[-1] == blank for pile in seen.piles.values() if pile)
