"""What a guest may be called in a race, and when two names there look the same.

Unlike an account's name, a nickname may mix scripts and have emoji.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import names
from core.api.errors import Problem
from core.text import one_line

from .models import LONGEST_NICKNAME, Finisher, Racer

_MOST_MARKS = 3


@lru_cache(maxsize=4096)
def keys(name: str) -> frozenset[str]:
    """Two names could be taken for one another if they have one of these in common."""
    return frozenset(names.keys(_bare(name)))


def _bare(name: str) -> str:
    # A bar passes for an l.
    plain = unicodedata.normalize("NFKD", name).replace("|", "l")
    return "".join(filter(_tells_apart, plain))


def _tells_apart(character: str) -> bool:
    """Letters, digits, emoji and the vowel signs of other scripts, but no accent or punctuation."""
    category = unicodedata.category(character)
    if category.startswith("M"):
        return "\u0590" <= character < "\u1ab0"
    return category[0] in "LN" or category == "So"


def checked(text: str) -> str:
    """The nickname as it is stored, or a refusal that says what is wrong with it."""
    name = one_line(text)
    if not _bare(name):
        raise _bad(_("Choose a nickname with at least one letter or digit."))
    if len(name) > LONGEST_NICKNAME:
        detail = ngettext(
            "A nickname has at most %(most)s character.",
            "A nickname has at most %(most)s characters.",
            LONGEST_NICKNAME,
        )
        raise _bad(detail % {"most": LONGEST_NICKNAME})
    kinds = "".join(unicodedata.category(c)[0] for c in name)
    if "M" * (_MOST_MARKS + 1) in kinds:
        raise _bad(_("That nickname has too many accents on one letter."))
    # A guest may as well say that they are one.
    is_guest = any(keys(name) & keys(word) for word in names.GUEST_WORDS)
    if names.is_reserved(_bare(name)) and not is_guest:
        raise _bad(_("That name is kept for the site’s own use."))
    return name


def _bad(detail: str) -> Problem:
    return Problem(400, "bad_name", detail)


def distinct(racers: Sequence[Racer] | Sequence[Finisher]) -> dict[int, str]:
    """By seat. A member may come after a guest has taken their name: the guest's is numbered."""
    members = {key for each in racers if not each.is_guest for key in keys(each.name)}
    return {
        each.number: f"{each.name} ({each.number})"
        if each.is_guest and members and keys(each.name) & members
        else each.name
        for each in racers
    }
