"""The engine's words in the reader's language. The engine itself has only codes and English."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.utils.translation import get_language, gettext, gettext_lazy, ngettext

from .engine import VARIANTS, Card, Message, Variant
from .engine.cards import RANK_NAMES, SUIT_NAMES
from .engine.messages import TEMPLATES

P = ParamSpec("P")
R = TypeVar("R")

VARIANT_CHOICES = [(slug, gettext_lazy(variant.name)) for slug, variant in VARIANTS.items()]


def translate(message: str) -> str:
    """The sentence for a `Message`. Any other string is returned as it is."""
    if not isinstance(message, Message):
        return message
    template, params = TEMPLATES[message.code], dict(message.params)
    if "game" in params:
        params["game"] = gettext(params["game"])
    if isinstance(template, tuple):
        return ngettext(*template, params["count"]) % params
    return gettext(template) % params


def variant_name(variant: Variant) -> str:
    return gettext(variant.name)


def rank_name(rank: int) -> str:
    return gettext(RANK_NAMES[rank])


def suit_name(suit: str) -> str:
    return gettext(SUIT_NAMES[suit])


def card_name(card: Card) -> str:
    # Translators: the name of a card, such as "Queen of hearts".
    name = gettext("%(rank)s of %(suit)s")
    return name % {"rank": rank_name(card.rank), "suit": suit_name(card.suit)}


def cache_per_language(function: Callable[P, R]) -> Callable[P, R]:
    """`functools.cache`, with the active language as part of the key."""

    @cache
    def cached(language: str, *args: Any, **kwargs: Any) -> R:
        return function(*args, **kwargs)

    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> R:
        return cached(get_language(), *args, **kwargs)  # type: ignore[arg-type]

    return wrapper
