"""A game's rules in words, written from its definition so that they cannot drift from it.

Each policy chooses among whole sentences, so that they can be translated. Only numbers, names and
lists of them are filled in.
"""

from functools import cache
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import pgettext

from ...engine import SPIDER_LEVELS, Variant
from ...engine.peaks import Peaks
from ...engine.pyramid import Pyramid
from ...engine.tableau import Tableau
from ...translating import cache_per_language
from .peaks import peaks_rules
from .phrases import Rule, Topic
from .pyramid import pyramid_rules
from .tableau import tableau_rules

__all__ = ["SPIDER", "Difference", "Rule", "Topic", "differences", "rules_of"]

#: The game that the others vary.
SPIDER = SPIDER_LEVELS[-1]


class Difference(NamedTuple):
    topic: str
    here: str
    in_spider: str


@cache_per_language
def rules_of(variant: Variant) -> tuple[Rule, ...]:
    match variant:
        case Tableau():
            return tuple(tableau_rules(variant))
        case Pyramid():
            return tuple(pyramid_rules(variant))
        case Peaks():
            return tuple(peaks_rules(variant))
    raise NotImplementedError(f"The rulebook has no words for a {type(variant).__name__}.")


def differences(variant: Variant) -> list[Difference]:
    here, spider = _briefs(variant), _briefs(SPIDER)
    absent = pgettext("Spider has no such rule", "None")
    return [
        Difference(str(topic.label), here[topic], spider.get(topic, absent))
        for topic in _differing_topics(variant)
    ]


@cache
def _differing_topics(variant: Variant) -> list[Topic]:
    """Found with translation off, so that every language shows the same rows."""
    with translation.override(None):
        here, spider = _briefs(variant), _briefs(SPIDER)
    return [topic for topic, brief in here.items() if brief != spider.get(topic)]


def _briefs(variant: Variant) -> dict[Topic, str]:
    return {rule.topic: rule.brief for rule in rules_of(variant)}
