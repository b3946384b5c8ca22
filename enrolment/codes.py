"""The two secrets on a card: a short code to type, and a long key in its QR code."""

import hashlib
import unicodedata
from typing import NamedTuple

from django.utils.crypto import get_random_string

from core.text import new_code

#: Letters only, so that a tablet's keyboard stays on one page. Without vowels they spell little,
#: and without W, two Vs cannot be taken for one.
ALPHABET = "BCDFGHJKLMNPRSTVXYZ"
#: That is 51 bits.
LENGTH = 12
LONGEST_TYPED = 100
_GROUP = 4
#: What a letter may be taken for: digits, letters that are on no card, and Cyrillic ones.
_MISREAD = str.maketrans(
    "0OQ1I|256789U\u0412\u0421\u041d\u041a\u041c\u041e\u0420\u0422\u0423\u0425",
    "DDDLLLZSGTBGVBCHKMDPTYX",
)


class Secrets(NamedTuple):
    #: In groups, as it is printed.
    code: str
    key: str
    code_digest: str
    key_digest: str


def new_secrets() -> Secrets:
    """This is slow, so call it before taking a lock."""
    code, key = get_random_string(LENGTH, ALPHABET), new_code()
    groups = [code[start : start + _GROUP] for start in range(0, LENGTH, _GROUP)]
    return Secrets(" ".join(groups), key, code_digest(code), key_digest(key))


def as_meant(typed: str) -> str:
    """Without case, accents, spaces or punctuation, and with misread letters put right."""
    plain = unicodedata.normalize("NFKD", typed).upper().translate(_MISREAD).replace("W", "VV")
    return "".join(filter(str.isalnum, plain))


def code_digest(code: str) -> str:
    """A slow hash, since whoever has a backup could try codes with no rate limit.

    The card is found by it, so all share one salt. That is not the secret key, which may be
    changed while the cards are in people's pockets.
    """
    return hashlib.scrypt(code.encode(), salt=b"sign-in card", n=2**13, r=8, p=1, dklen=32).hex()


def key_digest(key: str) -> str:
    # A key is random and long, so it needs no slow hash.
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
