"""Hints for FreeCell.

A *gain* sends a card home, or takes one off a card that it is not built on. No move reverses a
gain, so hints could circle only among the other moves. The best line in sight is therefore hinted
only if following it, and the best line after each move, is seen to reach a gain. Otherwise the hint
is the shortest way to a gain, which the next hint can only shorten.
"""

from ..actions import Move
from ..messages import Message
from ..policies.sides import FOUNDATIONS
from ..state import Piles, Position
from ..tableau import Tableau
from .cell_search import CELL, HOME, CellNode, Line, Step, best_lines, byte_of, nearest_gain
from .hint import Hint

_MOST_HINTS = 4
#: How many more searches may be spent on seeing that a line reaches a gain.
_MOST_CHECKS = 3


def cell_hints(variant: Tableau, seen: Position) -> list[Hint]:
    if safe := variant.safe_moves(seen.piles):
        return [Hint(move, Message("spare_to_foundation")) for move in safe]
    root, cells = CellNode.of(variant, seen.piles), len(variant.cells)
    lines = best_lines(root, cells)
    if not _reaches_a_gain(root, lines, cells):
        nearest = nearest_gain(root, cells)
        lines = [nearest, *(line for line in lines if line[0] != nearest[0])] if nearest else []
    return [
        Hint(_move(variant, seen.piles, line[0]), _reason(root, line))
        for line in lines[:_MOST_HINTS]
    ]


def _reaches_a_gain(
    node: CellNode, lines: list[Line], cells: int, checks: int = _MOST_CHECKS
) -> bool:
    if not lines:
        return False
    after = node.after(lines[0][0])
    if node.is_gain(lines[0][0]) or after.settled() != after:
        return True
    return checks > 0 and _reaches_a_gain(after, best_lines(after, cells), cells, checks - 1)


def _move(variant: Tableau, piles: Piles, step: Step) -> Move:
    source, count, card = next(
        (name, count, card)
        for name in (*variant.columns, *variant.cells)
        for count, card in enumerate(reversed(piles[name]), 1)
        if byte_of(card) == step.card
    )
    if step.target == HOME:
        target = next(name for name in FOUNDATIONS.names if FOUNDATIONS.follows(piles[name], card))
    elif step.target == CELL:
        target = next(name for name in variant.cells if not piles[name])
    else:
        target = variant.columns[step.target]
    return Move(source, target, count)


def _reason(root: CellNode, line: Line) -> Message:
    """The first thing that the line achieves: a card home, or one more empty column."""
    node = root
    for number, step in enumerate(line, 1):
        node = node.after(step)
        if step.target == HOME:
            return _in("builds_foundation", number)
        if node.columns.count(b"") > root.columns.count(b""):
            return _in("empties_column", number)
        if node.settled() != node:
            return _in("builds_foundation", number + 1)
    if line[0].source == CELL:
        return Message("frees_cell")
    return Message("digs_deeper" if root.is_gain(line[0]) else "tidies")


def _in(code: str, moves: int) -> Message:
    return Message(code) if moves == 1 else Message(f"{code}_later", count=moves)
