"""Each deck's faces, as one SVG of symbols. A page holds its player's, and may fetch another."""

import hashlib
import re

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from ..translating import cache_per_language
from . import art

FIELDS = {
    "portraits": art.BELOW_THE_INDEX,
    "traditional": art.BETWEEN_INDEXES,
    "bold": art.BELOW_THE_INDEX,
}


@cache_per_language
def sprite(deck: str) -> SafeString:
    field = FIELDS[deck]
    markup = render_to_string(
        f"cards/decks/{deck}.svg",
        {
            "deck": deck,
            "faces": art.faces(get_language(), field),
            "ace_shift": field.ace_shift,
            "ace_web": art.web(50, 78, spokes=12, rings=[6, 12, 19, 27, 36], reach=39),
            "ace_outline": art.great_spade(),
            "ace_halo": art.web(50, 80, spokes=12, rings=[37, 41], reach=0),
        },
    )
    return SafeString(re.sub(r">\s+<", "><", " ".join(markup.split())))


@cache_per_language
def version(deck: str) -> str:
    """Changes with the drawing, and so with the language's letters."""
    return hashlib.sha256(sprite(deck).encode()).hexdigest()[:12]
