"""Positions for the solver's tests, and the plainest possible search to hold it against."""

import random
from dataclasses import replace

from games.engine import VARIANTS, Position, Variant, apply, legal_plays, opening
from games.engine.cards import packs
from games.engine.peaks import Peaks
from games.engine.policies.goal import Foundations, Stage, StagedRuns
from games.engine.policies.layout import DOWN, Layout
from games.engine.policies.sides import FOUNDATIONS
from games.engine.pyramid import Pyramid
from games.engine.state import DONE
from games.solver.moves import ANY_CARD, list_moves
from games.solver.packing import DEAL, pack, rules_for, unpack_line
from games.solver.playing import may_deal
from tests.games.engine.walks import seeded_deck


def deal(slug: str, seed: int) -> Position:
    return opening(VARIANTS[slug], seeded_deck(VARIANTS[slug], seed))


def after(position: Position, plays) -> Position:
    for play in plays:
        position = apply(position, play).position
    return position


def small_game(variant: Variant, seed: int) -> Position:
    """A deal under the game's own policies, but with short suits and few piles."""
    chance = random.Random(seed)
    if isinstance(variant, Pyramid):
        cards = tuple(card for card in packs(1) if card.rank in (1, 6, 7, 12, 13))[:15]
        stock = replace(variant.stock, turnovers=chance.randint(0, 2))
        variant = replace(variant, cards=cards, stock=stock, row_points=(1, 2, 3, 4))
        return opening(variant, seeded_deck(variant, seed))
    if isinstance(variant, Peaks):
        cards = tuple(card for card in packs(1, "SH") if card.rank in (1, 2, 3, 4, 12, 13))
        variant = replace(variant, cards=cards, peaks=2, height=2)
        return opening(variant, tuple(chance.sample(cards, 9)))
    if variant.building.needs_room:
        cards = tuple(card for card in packs(1) if card.rank <= 4)
        variant = replace(
            variant,
            cards=cards,
            goal=replace(variant.goal, length=4),
            layout=Layout.open([6, 5, 5]),
            reserve=replace(variant.reserve, names=variant.reserve.names[: 1 + seed % 2]),
        )
        return opening(variant, seeded_deck(variant, seed))

    ascends = isinstance(variant.goal, Foundations)
    goal = replace(variant.goal, length=3 if variant.reserve else 4)
    if isinstance(goal, StagedRuns):
        goal = replace(goal, stages=(Stage(2, 1), Stage(4, 3)))
    cards = packs(1) if ascends else packs(1, "SH") if seed % 2 else packs(2, "S")
    cards = tuple(card for card in cards if card.rank <= goal.length)
    heights = [4, 3, 3] if ascends else [3, chance.randint(1, 3), 2][: chance.randint(2, 3)]
    reserve = variant.reserve
    if reserve:
        reserve, heights = replace(reserve, names=reserve.names[:1]), [4, 1][: 1 + seed % 4 // 3]
    face_up = all(DOWN not in column for column in variant.layout.columns)
    layout = (Layout.open if face_up else Layout.closed)(heights)
    variant = replace(variant, cards=cards, goal=goal, layout=layout, reserve=reserve)
    return opening(variant, seeded_deck(variant, seed))


def plain_verdict(position: Position, limit: int) -> str:
    """Try every legal play of the engine's, in up to `limit` positions."""
    counts_passes = getattr(position.variant.stock, "turnovers", None) is not None
    # What lies in these follows from what lies elsewhere.
    settled = (DONE, *FOUNDATIONS.names)
    seen, waiting = set(), [position]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return "winnable"
        for play in legal_plays(position):
            child = apply(position, play).position
            piles = tuple(pile for name, pile in child.piles.items() if name not in settled)
            if (key := (piles, counts_passes and child.turnovers)) not in seen:
                seen.add(key)
                waiting.append(child)
        if len(seen) > limit:
            return "unknown"
    return "unwinnable"


def solver_moves(position):
    """Each of the solver's moves, by the plays that it stands for."""
    variant = position.variant
    rules, row = rules_for(variant), pack(variant, position)
    moves = rules["moves"][: list_moves(rules, row, ANY_CARD)].tolist()
    moves += [DEAL] * may_deal(rules, row)
    return {tuple(unpack_line(variant, [move])): move for move in moves}
