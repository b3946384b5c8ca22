"""What a guest may be called in a race, and when two names there look the same.

Unlike an account's name, a nickname may be in any script and have spaces.
"""

import re
import unicodedata
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import names
from core.api.errors import Problem

from .models import LONGEST_NICKNAME

#: Joiners, which emoji and Persian need. They do not tell two names apart.
_JOINERS = "\u200c\u200d"
#: Zero-width spaces, soft hyphens, direction marks and blank letters, which come with pasted text.
_INVISIBLE = re.compile(
    "[\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\u2800\u3164\ufeff\uffa0]"
)
_MOST_MARKS = 3
#: Cyrillic and Greek letters, and the Latin ones that they pass for.
_LATIN = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухԁԛԝһӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυɑɡ|",
    "ABESIJKMHOPCTYXaesijopcyxdqwhlABEZHIKMNOPTYXaikvopuagl",
)


def tidy(text: str) -> str:
    """One line, without what cannot be seen or stored."""
    words = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split()
    kept = (
        "".join(c for c in word if c in _JOINERS or unicodedata.category(c) not in {"Cc", "Cs"})
        for word in words
    )
    return " ".join(filter(None, kept))


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """The same for any two names that could be taken for one another."""
    plain = unicodedata.normalize("NFKD", name).translate(_LATIN)
    # A letter at a time, or `name_key` would take the vowels of Hangul for accents.
    return "".join(names.name_key(c) for c in plain if _tells_apart(c))


def _tells_apart(character: str) -> bool:
    """Letters, digits, emoji and the vowel signs of other scripts, but no accent or punctuation."""
    category = unicodedata.category(character)
    if category.startswith("M"):
        return "\u0590" <= character < "\u1ab0"
    return category[0] in "LN" or category == "So"


def checked(text: str) -> str:
    """The nickname as it is stored, or a refusal that says what is wrong with it."""
    name = tidy(text)
    if not key(name):
        raise _bad(_("Choose a nickname with at least one letter or digit."))
    if len(name) > LONGEST_NICKNAME:
        raise _bad(
            ngettext(
                "A nickname has at most %(most)s character.",
                "A nickname has at most %(most)s characters.",
                LONGEST_NICKNAME,
            )
            % {"most": LONGEST_NICKNAME}
        )
    kinds = "".join(unicodedata.category(c)[0] for c in name)
    if "M" * (_MOST_MARKS + 1) in kinds:
        raise _bad(_("That nickname has too many accents on one letter."))
    # A guest may as well say that they are one.
    if names.is_reserved(key(name)) and key(name) != key("guest"):
        raise _bad(_("That name is kept for the site’s own use."))
    return name


def _bad(detail: str) -> Problem:
    return Problem(400, "bad_name", detail)
