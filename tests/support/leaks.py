"""Finding a deal's cards in a reply."""

import re


def cards_in(text):
    return "".join(re.findall(r"\b[2-9TJQKA][SHDC]\b", text.upper()))


def shows(found, cards):
    """Whether these cards are among those found, in order, either way round."""
    return any("".join(card.code for card in way) in found for way in (cards, cards[::-1]))
