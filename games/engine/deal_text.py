"""Splitting a written deal into lines of cards, with what each line's label says of it."""

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from .card_letters import in_english_letters
from .cards import CARDS, Cards
from .errors import WrongDeck
from .messages import Message
from .policies.layout import DOWN, UP

_SUIT_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
_WORD = re.compile(r"[^\W_]+")
_CARD = re.compile(r"(10|[A2-9TJQK])[\W_]*([SHDC])")
_MOST_NAMED = 12

_BEFORE_A_CARD = rf"(?=[\W_]+{_CARD.pattern})"
_NUMBER = r"[ #]{0,3}(?P<number>\d{1,3})"
#: How many cards follow, as in "Stock (24):" or "24 cards".
_COUNT = (
    r"\W*\d{1,3}"
    rf"(?: ?(?:CARDS|KARTEN|CARTES|CARTAS|КАРТ[АЫ]?)\b|(?=\W*$)|{_BEFORE_A_CARD})"
)
_STOCK = "STOCK(?: ?PILE)?|DRAW PILE|(?:NACHZIEH)?STAPEL|PIOCHE|MAZO|КОЛОДА"
_WASTE = "(?:WASTE|DISCARD)(?: ?PILE)?|ABLAGE(?:STAPEL)?|D[ÉE]FAUSSE|DESCARTE|СБРОС"
_SIDES = (
    "FOUNDATIONS?|FOUNDS|FONDATIONS?|ZIELSTAPEL|BASES?|ДОМА?|R[ÉE]SERV[EA]|РЕЗЕРВ"
    "|(?:FREE ?)?CELLS|FC|ZELLEN|CELLULES|CELDAS|ЯЧЕЙКИ"
)
_TABLE = (
    "TABLEAU|COLUMNS|PILES|ROWS|PYRAMIDE?|PEAKS|DECK|CARDS|SPALTEN|REIHEN|GIPFEL|KARTEN"
    "|COLONNES|RANGÉES|PICS|CARTES|COLUMNAS|FILAS|PIRÁMIDE|PICOS|CARTAS"
    "|СТОЛБЦЫ|РЯДЫ|ПИРАМИДА|ВЕРШИНЫ|КАРТЫ"
)
_PILE_MID_LINE = re.compile(rf"\b(?=(?:TALON|{_STOCK}|{_WASTE}) ?:)")
_OTHER_PILE = re.compile(rf"\W*(?:(?:{_SIDES}) ?:|(?P<waste>{_WASTE})\b)(?P<cards>.*)")
_ANY_RANK = re.compile(r"\b(?:10|[1-9ATJQK])[SHDC]?\b")
_SOLVITAIRE_PILES = "tableau piles"


class Label(Enum):
    NONE = auto()
    COLUMN = auto()
    ROW = auto()
    STOCK = auto()
    #: PySol's name for the stock. PySol writes a column to a line.
    TALON = auto()
    #: The one card that starts the waste.
    WASTE = auto()


_LABELS = [
    (re.compile(pattern), label)
    for pattern, label in [
        (rf"\W*TALON\b(?:{_COUNT})?", Label.TALON),
        (rf"\W*DEAL{_NUMBER}{_BEFORE_A_CARD}", Label.STOCK),
        (rf"\W*(?:COLUMN|COL|PILE|STACK|TABLEAU){_NUMBER}\b", Label.COLUMN),
        (rf"\W*(?:SPALTE|STAPEL|COLONNE|COLUMNA|MONTÓN){_NUMBER}\b", Label.COLUMN),
        (rf"\W*(?:СТОЛБЕЦ|КОЛОНКА|СТОПКА){_NUMBER}\b", Label.COLUMN),
        (rf"\W*(?:{_STOCK})\b(?:{_COUNT})?", Label.STOCK),
        (rf"\W*(?:ROW|REIHE|RANGÉE|LIGNE|FILA|РЯД){_NUMBER}\b", Label.ROW),
        (rf"\W*(?:{_TABLE})\b(?:{_COUNT})?", Label.NONE),
        (rf"\W*{_NUMBER}{_BEFORE_A_CARD}", Label.NONE),
        (_COUNT, Label.NONE),
        # Freecell Solver starts each column with a colon.
        (r"\W*?:", Label.COLUMN),
    ]
]


@dataclass(frozen=True)
class Line:
    #: In capitals, and without its label.
    text: str
    label: Label = Label.NONE
    number: int | None = None

    @property
    def cards(self) -> Cards:
        return tuple(
            CARDS[rank.replace("10", "T") + suit] for rank, suit in _CARD.findall(self.text)
        )

    @property
    def faces(self) -> str:
        """As in a `Layout`. A card in angle brackets is face down."""
        before = (self.text[: card.start()] for card in _CARD.finditer(self.text))
        return "".join(DOWN if text.rfind("<") > text.rfind(">") else UP for text in before)

    @property
    def gaps(self) -> list[str]:
        """What stands between one card and the next."""
        return [self.text[a.end() : b.start()] for a, b in pairwise(_CARD.finditer(self.text))]

    @property
    def strays(self) -> list[str]:
        """The words that are not cards."""
        return _WORD.findall(_CARD.sub(" ", self.text))

    @property
    def first_word(self) -> str:
        """The least that a program which wraps text could have moved to the line before."""
        first, *others = self.text.split() or [""]
        card = _CARD.search(first)
        return card[0] if card and not others else first


def deck_as_text(deck: object) -> str | None:
    """The text of a deck given in JSON: a string, a list of cards or of piles, or Solvitaire's."""
    match deck:
        case str():
            return deck
        case list() if _is_strings(deck):
            return "|".join(deck)
        case list() if all(map(_is_strings, deck)):
            return "\n".join(map(" ".join, deck))
        case {"tableau piles": _}:
            with suppress(RecursionError):
                return json.dumps(deck)
    return None


def split_lines(text: str, size: int, *, starts_waste: bool = False) -> list[Line]:
    """The lines that hold cards or name the stock. A whole deck has `size` cards.

    In a game that `starts_waste`, a waste may be named, and hold one card.
    """
    if _SOLVITAIRE_PILES in text.lower():
        return _without_prose(_solvitaire_lines(text), size)
    with suppress(ValueError, RecursionError):
        data = json.loads(text.removeprefix("\N{BYTE ORDER MARK}"))
        text = deck_as_text(data.get("deck") if isinstance(data, dict) else data) or text

    whole = Line(in_plain_letters(text))
    lines: list[Line] = []
    heading = None
    for written in _PILE_MID_LINE.sub("\n", whole.text).splitlines():
        if other := _OTHER_PILE.match(written):
            pile = Line(other["cards"], Label.WASTE)
            if starts_waste and len(pile.cards) == 1:
                lines.append(pile)
            elif _ANY_RANK.search(pile.text):
                raise _under_way()
            elif starts_waste and other["waste"]:
                heading = pile
            continue
        line = _labelled(written.rstrip())
        if heading and heading.label is Label.WASTE and len(line.cards) > 1:
            heading = None  # The waste is empty, and these are other cards.
        if _WORD.search(line.text):
            lines.append(replace(heading, text=line.text) if heading else line)
            heading = None
        elif line.label in {Label.STOCK, Label.TALON}:
            lines.append(line)
        elif line.number is not None:
            heading = line
    if sum(line.label is Label.WASTE for line in lines) > 1:
        raise _under_way()
    if not whole.strays and any(line.strays for line in lines):
        # A line ends between a rank and its suit, so the line breaks mean nothing.
        return [whole]
    return _without_prose(lines, size)


def in_plain_letters(text: str) -> str:
    return in_english_letters(unicodedata.normalize("NFKC", text).translate(_SUIT_SYMBOLS).upper())


def _labelled(text: str) -> Line:
    for pattern, label in _LABELS:
        if found := pattern.match(text):
            number = found.groupdict().get("number")
            return Line(text[found.end() :], label, int(number) if number else None)
    return Line(text)


def _without_prose(lines: list[Line], size: int) -> list[Line]:
    """Drop a title above the cards and a note below them, provided that no card goes with them."""
    clean = [index for index, line in enumerate(lines) if not line.strays]
    body = lines[clean[0] : clean[-1] + 1] if clean else []
    is_whole = sum(len(line.cards) for line in body) == size
    suspects = body if is_whole else [line for line in lines if line in body or _is_cards(line)]
    if strays := [word for line in (suspects if body else lines) for word in line.strays]:
        raise _not_cards(strays)
    return body if is_whole else suspects


def _is_cards(line: Line) -> bool:
    """Whether a line with stray words is more likely mistyped cards than a title."""
    return len(line.cards) >= min(len(line.strays), 3) or len("".join(line.strays)) <= 3


def _solvitaire_lines(text: str) -> list[Line]:
    try:
        deal, _ = json.JSONDecoder().raw_decode(text, max(text.find("{"), 0))
        piles, stock = deal.pop(_SOLVITAIRE_PILES), deal.pop("stock", [])
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        piles = stock = None
    if not (isinstance(piles, list) and all(map(_is_strings, [*piles, stock]))):
        raise WrongDeck(Message("damaged_json"))
    if any(_holds_cards(deal.get(name)) for name in ("waste", "cells", "reserve", "foundations")):
        raise _under_way()
    columns = [Line(in_plain_letters(" ".join(pile)), Label.COLUMN) for pile in piles]
    # Solvitaire's stock ends with the next card.
    return [*columns, Line(in_plain_letters(" ".join(reversed(stock))), Label.STOCK)]


def _holds_cards(pile: object) -> bool:
    return isinstance(pile, list) and any(pile)


def _is_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _under_way() -> WrongDeck:
    return WrongDeck(Message("already_begun"))


def _not_cards(words: Iterable[str]) -> WrongDeck:
    distinct = list(dict.fromkeys(f"“{word[:12]}”" for word in words))
    code = "many_not_cards" if len(distinct) > _MOST_NAMED else "not_cards"
    return WrongDeck(Message(code, words=", ".join(distinct[:_MOST_NAMED])))
