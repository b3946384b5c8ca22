"""Hints for games of columns.

A move is a *gain* if it lowers the position's `Tangle`, and no hint raises it. With no gain to
hand, the hint is the first of the fewest level moves that lead to one; failing that the deal,
or a move that fills a space for it. Each hint therefore lowers the tangle, the distance to a
gain, the stock or the number of spaces, in that order, so following hints cannot go in a circle.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from .actions import Deal, Move, Play
from .cards import Cards
from .rules import apply
from .state import STOCK, Position

if TYPE_CHECKING:
    from .tableau import Tableau

#: The search for a gain goes one move deeper only while it has met no more positions than this.
SEARCH_BREADTH = 80


class Tangle(NamedTuple):
    """How far a position is from won. Tuples compare in order, and lower is better."""

    runs_left: int
    face_down: int
    #: Cards lying on one that they do not build on.
    breaks: int
    #: Stretches of cards that could each be part of one finished run.
    pieces: int


class Option(NamedTuple):
    move: Move
    position: Position
    tangle: Tangle


def tableau_hints(variant: "Tableau", seen: Position) -> list[Play]:
    now = _tangle(variant, seen)
    options = list(_options(variant, seen))
    gains = [option for option in options if option.tangle < now]
    if gains:
        gains.sort(key=lambda option: _merit(variant, seen, now, option), reverse=True)
        return [option.move for option in gains]

    level = [option for option in options if option.tangle == now]
    if first_step := _way_to_a_gain(variant, seen, now, level):
        return [first_step]
    if variant.refusal(seen, Deal()) is None:
        return [Deal()]
    if not seen.piles[STOCK]:
        return []
    return [option.move for option in level if not seen.piles[option.move.target]]


def _tangle(variant: "Tableau", position: Position) -> Tangle:
    piles = position.piles
    builds, links = variant.building.build.pairs, variant.goal.link.pairs
    face_down = breaks = pieces = 0
    for name in variant.columns:
        column = piles[name]
        pieces += len(column)
        for pair in pairwise(column):
            if pair in links:
                pieces -= 1
            elif not pair[0].face_up:
                face_down += 1
            elif pair not in builds:
                breaks += 1
    if variant.stock.needs_full_table(piles, variant.columns):
        # Joining pieces is no gain if they must be parted again to fill the table for a deal.
        pieces = max(pieces, len(variant.columns))
    return Tangle(variant.runs_to_win - position.runs, face_down, breaks, pieces)


def _options(variant: "Tableau", position: Position) -> Iterator[Option]:
    """Each legal move that differs from the others: one space is as good as the next."""
    piles = position.piles
    space = next((name for name in variant.columns if not piles[name]), None)
    for move in variant.moves(position):
        to_space = not piles[move.target]
        if to_space and (move.target != space or move.count == len(piles[move.source])):
            continue
        after = apply(position, move).position
        yield Option(move, after, _tangle(variant, after))


def _merit(variant: "Tableau", seen: Position, now: Tangle, option: Option) -> tuple[int, ...]:
    source, target = seen.piles[option.move.source], seen.piles[option.move.target]
    card = source[-option.move.count]
    in_suit = bool(target) and (target[-1], card) in variant.goal.link.pairs
    flips = option.tangle.face_down < now.face_down
    return (
        -option.tangle.runs_left,
        in_suit or flips,
        bool(target),  # Spend a space last.
        in_suit,
        flips or option.move.count == len(source),
        card.rank,  # A high card moved first can still be built on.
        -len(source),
    )


def _way_to_a_gain(
    variant: "Tableau", seen: Position, now: Tangle, level: list[Option]
) -> Move | None:
    """The first move of a shortest line of level moves that ends in a gain.

    The search stops only between depths. So what it finds from here it will find again, one move
    nearer, from the next position.
    """
    met = {_shape(variant, seen)}
    reached = [(option.move, option.position) for option in level]
    while reached:
        frontier = []
        for first, position in reached:
            if (shape := _shape(variant, position)) not in met:
                met.add(shape)
                frontier.append((first, position))
        if len(met) > SEARCH_BREADTH:
            return None
        reached = []
        for first, position in frontier:
            for option in _options(variant, position):
                if option.tangle < now:
                    return first
                if option.tangle == now:
                    reached.append((first, option.position))
    return None


def _shape(variant: "Tableau", position: Position) -> tuple[Cards, ...]:
    return tuple(sorted(position.piles[name] for name in variant.columns))
