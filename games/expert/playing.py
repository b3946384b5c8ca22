"""The expert's advice, and whole games played by it. Importing this imports Numba."""

import math
from collections.abc import Iterator
from itertools import islice
from time import monotonic

from games.engine import Cards, Move, Play, Position, Variant, apply, legal_plays, opening
from games.engine.visible import as_seen

from .endings import Ending, shows_a_card
from .kernels.search import LOST, WON
from .levels import FULL_EFFORT
from .reading import VisiblePiles, check_level, read_piles
from .results import Advice, PlayedGame
from .searching import Choice, Searcher, warm_up

__all__ = ["advise", "candidates", "play", "warm_up"]

#: A time limit buys this much effort a second, which a slow machine can still spend in time.
_EFFORT_A_SECOND = 100_000
_LEAST_EFFORT = 100
_CANDIDATES = 3


def advise(
    variant: Variant,
    piles: VisiblePiles,
    *,
    effort: int = FULL_EFFORT,
    seconds: float = math.inf,
) -> Advice:
    """The chance of a win and what to play, from a snapshot's piles. Raises `BadPiles`."""
    return next(_ranked_lines(variant, piles, effort, seconds))


def candidates(
    variant: Variant,
    piles: VisiblePiles,
    *,
    effort: int = FULL_EFFORT,
    seconds: float = math.inf,
) -> tuple[Advice, ...]:
    """What `advise` says, then up to two lines that end on other tables. Raises `BadPiles`."""
    best, *others = islice(_ranked_lines(variant, piles, effort, seconds), _CANDIDATES)
    return best, *sorted(others, key=lambda line: -line.chance)


def _ranked_lines(
    variant: Variant, piles: VisiblePiles, effort: int, seconds: float
) -> Iterator[Advice]:
    seen, searcher = read_piles(variant, piles), Searcher()
    effort = int(min(effort, max(_LEAST_EFFORT, seconds * _EFFORT_A_SECOND)))
    deadline = monotonic() + seconds
    value, plays = next_line(searcher, seen, effort, deadline)
    best = Advice(searcher.chance(seen, value), plays)
    yield best
    if not plays or monotonic() > deadline:
        return
    reached = {Ending(seen, plays).outcome}
    for value, plays in _other_lines(searcher, seen, effort, deadline):
        if (outcome := Ending(seen, plays).outcome) not in reached:
            reached.add(outcome)
            # Trying out can prefer a line that the search rated lower, and is the better judge.
            yield Advice(min(best.chance, searcher.chance(seen, value)), plays)


def _other_lines(
    searcher: Searcher, seen: Position, effort: int, deadline: float
) -> Iterator[Choice]:
    """The search's own options, then the single plays that it thought too poor to keep."""
    for option in searcher.options(seen, effort):
        if monotonic() > deadline:
            return
        end = Ending(seen, option.plays)
        if end.turned or end.deals or end.table.is_won:
            yield option
        elif (rest := next_line(searcher, end.table, effort, deadline)).plays:
            yield Choice(rest.value, option.plays + rest.plays)
    singles = []
    for each in legal_plays(seen):
        if not isinstance(each, Move):
            singles.append(Choice(searcher.value_of_dealing(seen), (each,)))
        elif shows_a_card(blind := apply(seen, each).position) and monotonic() < deadline:
            singles.append(Choice(searcher.value(blind, effort, since=seen), (each,)))
    yield from sorted(singles, key=lambda single: -single.value)


def play(variant: Variant, deck: Cards, *, effort: int = FULL_EFFORT) -> PlayedGame:
    """Play as it advises, until it wins or gives up. Late in a hard game it takes less time."""
    searcher = Searcher(one_game=True)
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
