"""What a rule is made of, and the words for numbers and lists."""

from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.functional import Promise
from django.utils.text import capfirst
from django.utils.translation import ngettext, pgettext_lazy

_NUMBERS = {
    # Translators: these are put into sentences. Give digits if words would have to agree.
    1: pgettext_lazy("number", "one"),
    2: pgettext_lazy("number", "two"),
    3: pgettext_lazy("number", "three"),
    4: pgettext_lazy("number", "four"),
    5: pgettext_lazy("number", "five"),
    6: pgettext_lazy("number", "six"),
    7: pgettext_lazy("number", "seven"),
    8: pgettext_lazy("number", "eight"),
    9: pgettext_lazy("number", "nine"),
    10: pgettext_lazy("number", "ten"),
    11: pgettext_lazy("number", "eleven"),
    12: pgettext_lazy("number", "twelve"),
    13: pgettext_lazy("number", "thirteen"),
}


class Topic(TextChoices):
    AIM = "aim", pgettext_lazy("rule", "Aim")
    CARDS = "cards", pgettext_lazy("rule", "Cards")
    LAYOUT = "layout", pgettext_lazy("rule", "Layout")
    MOVES = "moves", pgettext_lazy("rule", "Moves")
    LIFTING = "lifting", pgettext_lazy("rule", "Moving together")
    SPACES = "spaces", pgettext_lazy("rule", "Spaces")
    SAFE = "safe", pgettext_lazy("rule", "Safe cards")
    RESERVE = "reserve", pgettext_lazy("rule", "Reserve")
    STOCK = "stock", pgettext_lazy("rule", "Stock")
    NUMBERS = "numbers", pgettext_lazy("rule", "Deal numbers")
    LATE = "late", pgettext_lazy("rule", "After the last deal")
    SCORE = "score", pgettext_lazy("rule", "Score")


class Rule(NamedTuple):
    topic: Topic
    #: The rule in a few words, to set beside another game's.
    brief: str
    text: str


def rule(topic: Topic, brief: str | Promise, *sentences: str | Promise | None) -> Rule:
    """A sentence that does not apply to this game is given as None."""
    # A brief may begin with a number in words, or with a suit's name.
    return Rule(topic, capfirst(str(brief)), " ".join(str(each) for each in sentences if each))


def notes(*briefs: str | Promise | None) -> str:
    """Several briefs, each complete in itself, as one."""
    return "; ".join(str(brief) for brief in briefs if brief)


def number(count: int) -> str:
    return str(_NUMBERS.get(count, count))


def counted(forms: tuple[str, str], count: int, **params: object) -> str:
    """Fill in the form that suits `count`, which is `n` in digits and `count` in words."""
    return ngettext(*forms, count) % {"n": count, "count": number(count), **params}
