import json

import pytest

from games.engine import VARIANTS, WrongDeck, read_deck

from .walks import seeded_deck

GAME = VARIANTS["spiderette"]
DECK = seeded_deck(GAME, 1)
CODES = [card.code for card in DECK]
TEXT = " ".join(CODES)

FORMS = {
    "spaces": TEXT,
    "commas": ", ".join(CODES),
    "lines": "\r\n".join(CODES) + "\n",
    "no separator": "".join(CODES),
    "JSON": json.dumps(CODES),
    "lower case": TEXT.lower(),
    "10 for T": TEXT.replace("T", "10"),
    "symbols": TEXT.translate(str.maketrans("SHDC", "♠♥♦♣")),
    "outlined symbols": TEXT.translate(str.maketrans("SHDC", "♤♡♢♧")),
    "emoji": TEXT.replace("H", "♥\N{VARIATION SELECTOR-16}"),
    "full width": TEXT.replace("A", "\N{FULLWIDTH LATIN CAPITAL LETTER A}"),
    "hyphens": " ".join("-".join(code) for code in CODES),
}


def complaint(text):
    with pytest.raises(WrongDeck) as refusal:
        read_deck(GAME, text)
    return str(refusal.value)


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_a_deck_may_be_written_in_many_ways(text):
    assert read_deck(GAME, text) == DECK


def test_missing_and_extra_cards_are_named():
    assert complaint(TEXT.replace("QH", "AS AS")) == (
        "Spiderette takes 52 cards, and this deck has 53. Missing: QH. Extra: AS ×2."
    )


def test_an_empty_deck_is_told_how_many_cards_it_needs():
    assert complaint("").startswith("Spiderette takes 52 cards, and this deck has 0. Missing: AS")


def test_words_that_are_not_cards_are_quoted_with_an_example():
    assert complaint(f"1S {TEXT} zz") == (
        "Part of the deck is not a card: “1S”, “ZZ”. "
        "Write each card as its rank and then its suit, like 10S, TH or Q♦."
    )


def test_a_flood_of_nonsense_gets_a_short_answer():
    message = complaint(" ".join("x" * length + "z" for length in range(100)) + " y yy")
    assert "and more" in message
    assert len(message) < 400
