"""What members type or paste: a club's name and description, its time zone, and an invitation."""

import re
import unicodedata
from urllib.parse import unquote

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core.text import CODE_ALPHABET, CODE_LENGTH, new_code, one_line

LONGEST_NAME, LONGEST_DESCRIPTION, LONGEST_PASTE = 60, 500, 2_000

_TOKEN = f"([{CODE_ALPHABET}]{{{CODE_LENGTH}}})"
_IN_A_LINK = re.compile(f"join/{_TOKEN}")
_BY_ITSELF = re.compile(f"(?<![a-z0-9]){_TOKEN}(?![a-z0-9])")


def new_token() -> str:
    return new_code()


def token_in(pasted: str) -> str:
    """The invitation in a link, in a message that holds one, or by itself. Empty if there is none.

    >>> token_in(" Join us: <https://example.org/clubs/join/ABCDEFGH23456789abcd>. ")
    'abcdefgh23456789abcd'
    """
    # A mail filter may have wrapped the link in one of its own, or broken it across lines.
    text = unicodedata.normalize("NFKC", unquote(pasted)).lower()
    unbroken = "".join(each for each in text if each.isprintable() and each != " ")
    found = _IN_A_LINK.search(unbroken) or _BY_ITSELF.search(text) or _BY_ITSELF.search(unbroken)
    return found[1] if found else ""


def clean_name(text: str) -> str:
    name = one_line(text)
    if not any(unicodedata.category(each)[0] in "LNS" for each in name):
        raise ValidationError(_("Give the club a name with a letter or a number in it."))
    return _within(LONGEST_NAME, name)


def clean_description(text: str) -> str:
    lines = "\n".join(map(one_line, text.splitlines()))
    return _within(LONGEST_DESCRIPTION, re.sub("\n{3,}", "\n\n", lines).strip())


def _within(limit: int, text: str) -> str:
    if len(text) > limit:
        message = ngettext(
            "That is too long. The limit is %(limit)d character.",
            "That is too long. The limit is %(limit)d characters.",
            limit,
        )
        raise ValidationError(message % {"limit": limit})
    return text
