"""The rules as small look-up tables, so that the board need hold none of its own."""

from typing import TYPE_CHECKING, Any

from .cards import Card
from .policies.building import Building, Link
from .policies.stock import EMPTY_STOCK, FILL_SPACES

if TYPE_CHECKING:
    from .tableau import Tableau


def tableau_tables(variant: "Tableau") -> dict[str, Any]:
    cards = sorted(set(variant.cards))
    late = variant.late_building
    return {
        "columns": variant.columns,
        "building": _building(variant.building, cards),
        "late_building": _building(late, cards) if late else None,
        "deal": {"spaces": variant.stock.spaces, "empty": EMPTY_STOCK, "blocked": FILL_SPACES},
        "run": {
            "links": _links(variant.goal.link, cards),
            "length": variant.goal.length,
            "ends": [card.code for card in cards if card.rank == 1],
            "points": variant.goal.points,
        },
        "scoring": vars(variant.scoring),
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


def _links(link: Link, cards: list[Card]) -> dict[str, list[str]]:
    """For each card, the cards that may lie on it."""
    return {
        under.code: [over.code for over in cards if (under, over) in link.pairs] for under in cards
    }
