"""A game's rules in words, written from its definition so that they cannot drift from it."""

from functools import cache
from typing import NamedTuple

from ...engine import SPIDER_LEVELS, Variant
from ...engine.pyramid import Pyramid
from ...engine.tableau import Tableau
from .phrases import Rule
from .pyramid import pyramid_rules
from .tableau import tableau_rules

#: The game that the others vary.
SPIDER = SPIDER_LEVELS[-1]


class Difference(NamedTuple):
    topic: str
    here: str
    in_spider: str


@cache
def rules_of(variant: Variant) -> tuple[Rule, ...]:
    match variant:
        case Tableau():
            return tuple(tableau_rules(variant))
        case Pyramid():
            return tuple(pyramid_rules(variant))
    raise NotImplementedError(f"The rulebook has no words for a {type(variant).__name__}.")


def differences(variant: Variant) -> list[Difference]:
    spider = {rule.topic: rule.brief for rule in rules_of(SPIDER)}
    return [
        Difference(rule.topic, rule.brief, spider.get(rule.topic, "None"))
        for rule in rules_of(variant)
        if rule.brief != spider.get(rule.topic)
    ]
