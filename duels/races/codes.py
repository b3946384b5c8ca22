"""A room's code, which is read off a screen and typed."""

import re
import secrets
import unicodedata

#: No two of these look alike.
_ALPHABET = "acdefghjkmnpqrtuvwxy23456789"
_LENGTH, _GROUP = 9, 3
LONGEST_TYPED = 300


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def spaced(code: str) -> str:
    """
    >>> spaced("abcdefghj")
    'ABC DEF GHJ'
    """
    return " ".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP)).upper()


def read(typed: str) -> str:
    """The code in what somebody typed or pasted, which may be the whole link.

    >>> read("“ABC-DEF GHJ”."), read("https://example.org/races/abcdefghj/screen/")
    ('abcdefghj', 'abcdefghj')
    """
    plain = unicodedata.normalize("NFKC", typed).lower()
    in_link = re.search(r"races/([a-z0-9]+)", plain)
    return in_link[1] if in_link else re.sub(r"[^a-z0-9]", "", plain)
