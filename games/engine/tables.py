"""The rules as small look-up tables, so that the board need hold none of its own.

Each function here writes the table of one policy, and `Variant.tables` puts them together.
`static/js/board/types.js` describes the format. Boards depend on it: add keys, but change none.
"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from .cards import ACE, Card
from .policies.building import Building, Link
from .policies.goal import Foundations, Goal, StagedRuns, StandingRuns
from .policies.sides import Kind, Side
from .policies.stock import EMPTY_STOCK, FILL_SPACES, NO_MORE_PASSES, RowDeal, Stock, WasteDeal


def building_table(building: Building, cards: list[Card]) -> dict[str, Any]:
    return {
        "builds": _links(building.build, cards),
        "lifts": _links(building.lift, cards) if building.lift else None,
        "space": [card.code for card in cards if building.space.takes(card)],
        "build_rule": building.build_rule,
        "lift_rule": building.lift_rule,
        "space_rule": building.space_rule or "",
        "needs_room": building.needs_room,
    }


def side_table(side: Side, kinds: Mapping[str, Kind], cards: list[Card]) -> dict[str, Any]:
    def after(*pile: Card) -> list[str]:
        return [card.code for card in cards if side.follows(pile, card)]

    return {
        "kind": side.kind,
        "piles": side.names,
        "sources": [name for name, kind in kinds.items() if kind in side.takes_from],
        "one_at_a_time": side.one_at_a_time,
        "keeps": side.keeps,
        "capacity": side.capacity,
        "starts": after() if side.ascends else None,
        "builds": {card.code: after(card) for card in cards} if side.ascends else None,
        "rule": side.rule,
    }


def deal_table(stock: Stock, size: int) -> dict[str, Any]:
    return {
        "cards": size,
        "spaces": stock.spaces if isinstance(stock, RowDeal) else None,
        "waste": asdict(stock) if isinstance(stock, WasteDeal) else None,
        "empty": EMPTY_STOCK,
        "blocked": FILL_SPACES,
        "spent": NO_MORE_PASSES,
    }


def run_table(goal: Goal, cards: list[Card]) -> dict[str, Any]:
    return {
        "links": _links(goal.link, cards),
        "length": goal.length,
        "ends": codes_of_rank(ACE, cards),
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


def foundations_table(goal: Foundations) -> dict[str, int | None]:
    return {"length": goal.length, "points": goal.points, "return_cost": goal.return_cost}


def safe_table(cards: list[Card]) -> dict[str, list[str]]:
    """For each card, those that must be home before it goes there unasked."""
    return {card.code: [other.code for other in Foundations.dependants(card)] for card in cards}


def _links(link: Link, cards: list[Card]) -> dict[str, list[str]]:
    """For each card, the cards that may lie on it."""
    return {
        under.code: [over.code for over in cards if (under, over) in link.pairs] for under in cards
    }


def codes_of_rank(rank: int, cards: list[Card]) -> list[str]:
    return [card.code for card in cards if card.rank == rank]
