"""What a player may be called, and when two names look the same."""

import re
import unicodedata
from functools import cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from . import writing_systems

SHORTEST, LONGEST = 2, 30
TAKEN = _("That name is taken, or looks too like one that is.")

# Latin letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "p", "æ": "ae", "œ": "oe", "\u0131": "i"}
)
# Case does not count, so `i` goes with `I`, which looks like `l` and `1`.
_ALIKE = str.maketrans({"i": "l", "1": "l", "0": "o", "m": "rn", "w": "vv", "_": "-", ".": "-"})
#: Over the first letters of Unicode's categories: letters with their marks, digits, and separators.
_SHAPE = re.compile(r"(LM{0,3}|N)+(-(LM{0,3}|N)+)*")
_SEPARATORS = "-_."
#: What parts the words of a person's name: Mary J. O'Brien.
_BETWEEN_WORDS = re.compile(r"\.? |['’]")
#: In these, a mark is an accent or an optional vowel, and does not tell two names apart.
_ACCENTED = {"LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC"}


def _hyphenated(name: str) -> str:
    """With hyphens for spaces and apostrophes, and without the full stop of a last initial."""
    composed = unicodedata.normalize("NFC", name)
    return _BETWEEN_WORDS.sub("-", composed.removesuffix(".") if " " in name else composed)


def _plain(name: str) -> str:
    """Without accents, and with the case kept."""
    letters = _hyphenated(name)
    return letters if letters.isascii() else "".join(map(_unaccented, letters))


def _unaccented(letter: str) -> str:
    if writing_systems.script_of(letter) not in _ACCENTED:
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    return "" if unicodedata.category(base) == "Mn" else base


def _fold(letter: str) -> str:
    """A small letter, or the Latin one that it or its capital passes for."""
    if letter.isascii():
        return letter
    small, capital = writing_systems.prototype(letter), writing_systems.prototype(letter.upper()[0])
    latin = [each for each in (small, capital) if each.isascii() and each.isalnum()]
    return (latin[0] if latin else capital).casefold()


def name_key(name: str) -> str:
    """The same for two names that differ only by case, accents, or letters that look alike."""
    small = _plain(name).casefold().translate(_PLAIN)
    return "".join(map(_fold, small)).translate(_ALIKE)


def look_key(name: str) -> str:
    """The key of what the name looks like as it is written.

    That is usually its `name_key`. But Greek's small nu passes for `v` and its capital for `N`, and
    a key that ignores case can follow only one of them.
    """
    return name_key("".join(map(_as_seen, _plain(name))))


def _as_seen(letter: str) -> str:
    if letter.casefold().translate(_PLAIN).isascii():
        return letter
    seen = writing_systems.prototype(letter)
    return seen if len(seen) == 1 and seen.isalnum() else letter


def keys(name: str) -> set[str]:
    """Two names could be taken for one another if they have one of these in common."""
    return {name_key(name), look_key(name)}


#: What the site calls a guest, in each of its languages.
GUEST_WORDS = ("guest", "Gast", "invitado", "invité", "гость")
_RESERVED = (
    *GUEST_WORDS,
    *("anonymous", "deleted", "hidden", "hiddenplayer", "computer", "you", "me"),
    *("admin", "administrator", "moderator", "staff", "support", "system", "root"),
    *("ordenador", "administrador", "moderador", "ordinateur", "administrateur", "modérateur"),
    *("компьютер", "админ", "администратор", "модератор"),
)


@cache
def _reserved_keys() -> frozenset[str]:
    return frozenset(map(name_key, _RESERVED))


def validate_name(name: str) -> None:
    """One script only, so that no name hides a look-alike from another among its letters."""
    if not SHORTEST <= len(name) <= LONGEST:
        raise ValidationError(
            ngettext(
                "A name has %(fewest)s to %(most)s character.",
                "A name has %(fewest)s to %(most)s characters.",
                LONGEST,
            ),
            params={"fewest": SHORTEST, "most": LONGEST},
        )
    composed = _hyphenated(name)
    kinds = "".join("-" if c in _SEPARATORS else unicodedata.category(c)[0] for c in composed)
    letters = re.sub(r"[-_.0-9]", "", composed)
    if not (_SHAPE.fullmatch(kinds) and writing_systems.is_one_script(letters)):
        raise ValidationError(
            _("Use the letters of one alphabet and digits, with a space or a hyphen between words.")
        )


def is_reserved(name: str) -> bool:
    """Whether the name could pass for the site, its staff, or a label that it shows."""
    bare = {key.replace("-", "") for key in keys(name)}
    return any(key in _reserved_keys() or key.startswith(name_key("spinneret")) for key in bare)
