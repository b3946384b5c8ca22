"""What a player may be called, and when two names look the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

SHORTEST, LONGEST = 2, 30
TAKEN = _("That name is taken, or looks too like one that is.")

# Latin letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "p", "æ": "ae", "œ": "oe", "\u0131": "i"}
)
# Case does not count, so `i` goes with `I`, which looks like `l` and `1`.
_ALIKE = str.maketrans({"i": "l", "1": "l", "0": "o", "m": "rn", "w": "vv", "_": "-", ".": "-"})
_SHAPE = re.compile(r"[a-z0-9]+([-_.][a-z0-9]+)*")


def _plain(name: str) -> str:
    """In lower case and without accents. An accent that joins no letter is left, to be refused."""
    letters = unicodedata.normalize("NFC", name)
    return "".join(unicodedata.normalize("NFD", c)[0] for c in letters).casefold().translate(_PLAIN)


def name_key(name: str) -> str:
    """The same for any two names that could be taken for one another."""
    return _plain(name).translate(_ALIKE)


_RESERVED = {
    name_key(name)
    for name in (
        *("guest", "anonymous", "deleted", "hidden", "hiddenplayer", "computer", "you", "me"),
        *("admin", "administrator", "moderator", "staff", "support", "system", "root"),
    )
}


def validate_name(name: str) -> None:
    """Allowing one alphabet shuts out look-alikes from the others, and all that is invisible."""
    if not SHORTEST <= len(name) <= LONGEST:
        raise ValidationError(
            ngettext(
                "A name has %(fewest)s to %(most)s character.",
                "A name has %(fewest)s to %(most)s characters.",
                LONGEST,
            ),
            params={"fewest": SHORTEST, "most": LONGEST},
        )
    if not _SHAPE.fullmatch(_plain(name)):
        raise ValidationError(
            _(
                "Use the letters of one alphabet and digits, with a hyphen, underscore or "
                "full stop between words."
            )
        )


def is_reserved(name: str) -> bool:
    """Whether the name could pass for the site, its staff, or a label that it shows."""
    key = name_key(name).replace("-", "")
    return key in _RESERVED or key.startswith(name_key("spinneret"))
