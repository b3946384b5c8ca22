"""The rules as small look-up tables, so that the board need hold none of its own.

The format is described in docs/engine.md. Boards depend on it: add keys, but change none.
"""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from .cards import ACE, KING, Card
from .policies.building import Building, Link
from .policies.goal import Foundations, Goal, StagedRuns, StandingRuns
from .policies.sides import Side
from .policies.stock import EMPTY_STOCK, FILL_SPACES, NO_MORE_PASSES, RowDeal, WasteDeal
from .state import STOCK

if TYPE_CHECKING:
    from .pyramid import Pyramid
    from .tableau import Tableau


def tableau_tables(variant: "Tableau") -> dict[str, Any]:
    cards = sorted(set(variant.cards))
    late, goal = variant.late_building, variant.goal
    return {
        "kind": "tableau",
        "columns": variant.columns,
        "building": _building(variant.building, cards),
        "late_building": _building(late, cards) if late else None,
        "sides": [_side(side, variant, cards) for side in dict.fromkeys(variant.sides.values())],
        "refills": variant.refills,
        "deal": _deal(variant),
        "run": None if isinstance(goal, Foundations) else _run(goal, cards),
        "foundations": _foundations(goal) if isinstance(goal, Foundations) else None,
        "scoring": asdict(variant.scoring),
    }


def pyramid_tables(variant: "Pyramid") -> dict[str, Any]:
    cards = sorted(set(variant.cards))
    return {
        "kind": "pyramid",
        "rows": variant.rows,
        "covers": variant.covers,
        "pairs": {a.code: [b.code for b in cards if a.rank + b.rank == KING] for a in cards},
        "singles": _of_rank(KING, cards),
        "free_rule": variant.free_rule,
        "pair_rule": variant.pair_rule,
        "match_points": variant.match_points,
        "row_points": variant.row_points,
        "deal": _deal(variant),
        "scoring": asdict(variant.scoring),
    }


def _building(building: Building, cards: list[Card]) -> dict[str, Any]:
    return {
        "builds": _links(building.build, cards),
        "lifts": _links(building.lift, cards) if building.lift else None,
        "space": [card.code for card in cards if building.space.takes(card)],
        "build_rule": building.build_rule,
        "lift_rule": building.lift_rule,
        "space_rule": building.space.value,
    }


def _side(side: Side, variant: "Tableau", cards: list[Card]) -> dict[str, Any]:
    def after(*pile: Card) -> list[str]:
        return [card.code for card in cards if side.follows(pile, card)]

    return {
        "kind": side.kind,
        "piles": side.names,
        "sources": [name for name, kind in variant.kinds.items() if kind in side.takes_from],
        "one_at_a_time": side.one_at_a_time,
        "capacity": side.capacity,
        "starts": after() if side.ascends else None,
        "builds": {card.code: after(card) for card in cards} if side.ascends else None,
        "rule": side.rule,
    }


def _deal(variant: "Tableau | Pyramid") -> dict[str, Any]:
    stock = variant.stock
    return {
        "cards": len(variant.lay_out(variant.cards)[STOCK]),
        "spaces": stock.spaces if isinstance(stock, RowDeal) else None,
        "waste": asdict(stock) if isinstance(stock, WasteDeal) else None,
        "empty": EMPTY_STOCK,
        "blocked": FILL_SPACES,
        "spent": NO_MORE_PASSES,
    }


def _run(goal: Goal, cards: list[Card]) -> dict[str, Any]:
    return {
        "links": _links(goal.link, cards),
        "length": goal.length,
        "ends": _of_rank(ACE, cards),
        "points": goal.points,
        "stays": isinstance(goal, StandingRuns),
        "stages": _stages(goal, cards) if isinstance(goal, StagedRuns) else None,
    }


def _stages(goal: StagedRuns, cards: list[Card]) -> dict[str, dict[str, Any]]:
    """Each part of a suit, by the card that ends it."""
    return {
        card.code: {
            "length": stage.length,
            "waits_for": below.code if (below := goal.waits_for(card)) else None,
        }
        for stage in goal.stages
        for card in cards
        if card.rank == stage.low
    }


def _foundations(goal: Foundations) -> dict[str, int]:
    return {"length": goal.length, "points": goal.points, "return_cost": goal.return_cost}


def _links(link: Link, cards: list[Card]) -> dict[str, list[str]]:
    """For each card, the cards that may lie on it."""
    return {
        under.code: [over.code for over in cards if (under, over) in link.pairs] for under in cards
    }


def _of_rank(rank: int, cards: list[Card]) -> list[str]:
    return [card.code for card in cards if card.rank == rank]
