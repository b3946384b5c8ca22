"""Cleaning what people type or paste, and making codes that they can."""

import re
import unicodedata
from hashlib import sha256

from django.utils.crypto import get_random_string

#: No punctuation for a chat app to cut off, and no two characters that look alike.
CODE_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
#: That is 99 bits.
CODE_LENGTH = 20

#: Zero-width spaces, soft hyphens, direction marks and blank letters, which come with pasted text.
#: The joiners are not among them, because emoji and Persian need those.
_INVISIBLE = re.compile(
    "[\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\u2800\u3164\ufeff\uffa0]"
)
#: Controls, and halves of surrogate pairs.
_UNSTORABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")


def one_line(text: str) -> str:
    """With single spaces, and without what cannot be seen or stored."""
    words = (_UNSTORABLE.sub("", word) for word in _INVISIBLE.sub("", text).split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def new_code() -> str:
    """For a link that must not be guessed."""
    return get_random_string(CODE_LENGTH, CODE_ALPHABET)


def digest_of(code: str) -> str:
    """For storing a `new_code`, which is random and long, and so needs no salt or slow hash."""
    return sha256(code.lower().encode(errors="replace")).hexdigest()
