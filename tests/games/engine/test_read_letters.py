"""Deals that are written in another language's letters."""

import pytest

from games.engine import VARIANTS, WrongDeck, read_deck
from games.engine.deal_shape import Shape
from tests.support.decks import seeded

KLONDIKE = VARIANTS["klondike-1"]
DECK = tuple(seeded("klondike-1", 3))


def write(cards, courts, suits, between=" "):
    ranks = dict(zip("JQKA", courts, strict=True)) | {"T": "10"}
    marks = dict(zip("SHDC", suits, strict=True))
    return between.join(ranks.get(c.code[0], c.code[0]) + marks[c.suit] for c in cards)


@pytest.mark.parametrize("between", [" ", ";", "\t", ""])
@pytest.mark.parametrize(
    ("courts", "suits"),
    [
        *((courts, "♠♥♦♣") for courts in ("BDKA", "VDRA", "JDRA", "ВДКТ", "вдкА")),
        ("BDKA", "SHDC"),
        ("BDKA", "PHKT"),
        ("vdra", "pckt"),
        ("JQKA", "PCDT"),
        ("ВДКТ", "ПЧБТ"),
        ("ВДКТ", "пчбк"),
    ],
)
def test_each_languages_letters_are_read(courts, suits, between):
    assert read_deck(KLONDIKE, write(DECK, courts, suits, between)) == DECK


@pytest.mark.parametrize(
    ("column", "stock", "courts"),
    [
        ("Spalte", "Stapel", "BDKA"),
        ("Colonne", "Pioche", "VDRA"),
        ("Columna", "Mazo", "JDRA"),
        ("Столбец", "Колода", "ВДКТ"),
    ],
)
def test_lines_may_be_labelled_in_the_language(column, stock, courts):
    shape, cards = Shape.of(KLONDIKE), iter(DECK)
    columns = [[next(cards) for _ in range(height)] for height in shape.heights]
    rest = tuple(cards)
    lines = [f"{column} {n}: {write(each, courts, '♠♥♦♣')}" for n, each in enumerate(columns, 1)]
    text = "\n".join([f"{stock}: {write(rest, courts, '♠♥♦♣')}", *lines])
    assert read_deck(KLONDIKE, text) == shape.dealing_order(columns) + rest


def test_a_word_in_an_english_title_is_not_a_card():
    assert read_deck(KLONDIKE, "Ada vs DC\n" + write(DECK, "JQKA", "SHDC")) == DECK


def test_german_suits_that_share_a_letter_are_not_guessed():
    with pytest.raises(WrongDeck, match="Extra"):
        read_deck(KLONDIKE, write(DECK, "BDKA", "PHKK"))


def test_suits_in_words_get_a_message_that_says_what_to_write():
    with pytest.raises(WrongDeck, match=r"“KREUZ”.*rank and then its suit"):
        read_deck(KLONDIKE, write(DECK, "BDKA", [" Pik", " Herz", " Karo", " Kreuz"]))
