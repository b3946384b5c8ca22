"""The geometry of the cards: suits, ranks, pip layouts and webs, as SVG path data.

A card is 100 units by 140. The pips below the index are joined into one path, because a table
shows 104 cards and a browser copies every node of a symbol for each card that uses it.
"""

import math
import re
from dataclasses import dataclass
from functools import cache

from ..engine.card_letters import RANK_LETTERS
from ..engine.cards import RANKS, SUITS

COURTS = "JQK"

# Drawn in a square of 100, with absolute M, L and C only: `_outline` reads nothing else.
SUIT_PATHS = {
    "S": "M50 2C60 20 93 37 93 60C93 73 84 80 74 80C65 80 57 75 53.5 68C54 82 58 91 67 98L33 98"
    "C42 91 46 82 46.5 68C43 75 35 80 26 80C16 80 7 73 7 60C7 37 40 20 50 2Z",
    "H": "M50 96C40 78 4 57 4 30C4 15 15 6 27 6C38 6 47 13 50 25C53 13 62 6 73 6"
    "C85 6 96 15 96 30C96 57 60 78 50 96Z",
    "D": "M50 1C61 19 74 35 90 50C74 65 61 81 50 99C39 81 26 65 10 50C26 35 39 19 50 1Z",
    "C": "M50 2C62 2 71 11 71 23C71 32 65 39 59 46C65 42 70 39 77 39C89 39 97 48 97 60"
    "C97 72 88 81 77 81C66 81 58 75 53.5 66C54 82 58 91 67 98L33 98C42 91 46 82 46.5 66"
    "C42 75 34 81 23 81C12 81 3 72 3 60C3 48 11 39 23 39C30 39 35 42 41 46"
    "C35 39 29 32 29 23C29 11 38 2 50 2Z",
}

# Centre lines, 18 units tall, to be stroked. Not a font, so that they look the same everywhere.
RANK_PATHS = {
    "A": "M0 18 7.2 0h1L15.4 18M2.6 12.6h10.2",
    "2": "M.8 4.2C1.4 1.4 3.6-.2 6.6-.2c3.4 0 5.8 2 5.8 5.1C12.4 10 3.6 12.4.8 18H13",
    "3": "M1.2 0h11L5.8 7.1C10 6.7 13 8.9 13 12.4s-2.8 5.8-6.5 5.8c-2.8 0-4.9-1.1-6.1-3",
    "4": "M10.8 18V0H10L0 13h14.4",
    "5": "M12 0H2.4l-1 8.4C2.7 7.2 4.6 6.6 6.7 6.6c3.8 0 6.3 2.3 6.3 5.7s-2.7 5.9-6.5 5.9"
    "c-2.7 0-4.8-1-6-2.8",
    "6": "M11.6 1C10.4.2 9-.2 7.5-.2 3-.2.4 3.6.4 9.8"
    "c0 5.4 2.5 8.4 6.5 8.4 3.7 0 6.3-2.4 6.3-5.7S10.7 7 7.1 7C3.9 7 1.2 9 .6 12",
    "7": "M.4 0h12.8C8.7 5.4 6 11 5 18",
    "8": "M6.8 8.3"
    "a5.4 4.25 0 1 1 0-8.5 5.4 4.25 0 1 1 0 8.5 6.4 4.95 0 1 0 0 9.9 6.4 4.95 0 1 0 0-9.9",
    "9": "M2 17c1.2.8 2.6 1.2 4.1 1.2 4.5 0 7.1-3.8 7.1-10"
    "C13.2 2.8 10.7-.2 6.7-.2 3-.2.4 2.2.4 5.5S2.9 11 6.5 11c3.2 0 5.9-2 6.5-5",
    "T": "M-.4 2.8 3.6 0v18M16.4-.2c-4.1 0-6.2 3.6-6.2 9.2s2.1 9.2 6.2 9.2 6.2-3.6 6.2-9.2"
    "S20.5-.2 16.4-.2",
    "J": "M5 0h6.4v12.4c0 3.7-2.1 5.8-5.5 5.8-3 0-4.9-1.6-5.5-4.4",
    "Q": "M8.2-.2a8.2 9.2 0 1 0 0 18.4 8.2 9.2 0 1 0 0-18.4M9.6 12l7.2 6.8",
    "K": "M1 0v18M13.4 0 1 11.8M6.2 7.4 14.2 18",
}
#: The letters of other languages, drawn likewise.
_LETTER_PATHS = {
    "B": "M1 8.4h6c3.2 0 5.2-1.6 5.2-4.2S10.2 0 7 0H1v18h6.6c3.6 0 5.8-1.9 5.8-4.8S11.2 8.4 7 8.4",
    "D": "M1 0v18h4.8c5.4 0 8.8-3.4 8.8-9S11.2 0 5.8 0z",
    "R": "M1 18V0h6.2c3.6 0 5.8 1.9 5.8 5s-2.2 5-5.8 5H1m6.4 0 6.2 8",
    "V": "M0 0 7.2 18h1L15.4 0",
    "\N{CYRILLIC CAPITAL LETTER DE}": "M0 19v-4.4h17V19M2 14.6C4.4 11 5 6 5 0h9v14.6",
    "\N{CYRILLIC CAPITAL LETTER TE}": "M0 0h15M7.5 0v18",
}
_LETTER_PATHS["\N{CYRILLIC CAPITAL LETTER VE}"] = _LETTER_PATHS["B"]
_LETTER_PATHS["\N{CYRILLIC CAPITAL LETTER KA}"] = RANK_PATHS["K"]

Point = tuple[float, float]

#: Where each rank's pips go: from -1 to 1 across, and from -1 to 1 down.
_CORNERS: list[Point] = [(x, y) for y in (-1, 1) for x in (-1, 1)]
_SIX: list[Point] = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT: list[Point] = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
PIP_LAYOUTS: dict[str, list[Point]] = {
    "2": [(0, -0.9), (0, 0.9)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


@dataclass(frozen=True)
class Field:
    """The part of a card that its pips fill."""

    middle: float
    #: From the middle to the furthest pip, across and down.
    reach: Point
    pip_size: float
    #: How far down an Ace's pip is moved.
    ace_shift: int


BELOW_THE_INDEX = Field(83, (24, 38), 24, 0)
BETWEEN_INDEXES = Field(70, (23, 28.5), 20, -10)


@dataclass(frozen=True)
class Face:
    """What the sprite's template needs to draw one card, in each of its three faces."""

    rank: str
    suit: str
    #: Each drawing of the rank, by the class that shows it.
    rank_paths: dict[str, str]
    pips: str
    index_suit: str
    large_pip: str
    large_index_suit: str
    edge_pips: str
    bold_pip: str

    @property
    def code(self) -> str:
        return self.rank + self.suit

    @property
    def is_court(self) -> bool:
        return self.rank in COURTS


def faces(language: str | None, field: Field) -> list[Face]:
    return [
        Face(
            rank,
            suit,
            _rank_paths(rank, language),
            _pips(rank, suit, field),
            pip(suit, 84.5, 14.5, 21),
            pip(suit, 50, 92, 70),
            pip(suit, 77, 22.5, 35),
            _edge_pips(suit),
            pip(suit, 50, 105, 50) if rank in COURTS else pip(suit, 50, 91, 84),
        )
        for suit in SUITS
        for rank in RANKS
    ]


def _rank_paths(rank: str, language: str | None) -> dict[str, str]:
    if letter := RANK_LETTERS.get(language or "", {}).get(rank):
        return {
            "art-rank art-english": RANK_PATHS[rank],
            "art-rank art-local": _LETTER_PATHS[letter],
        }
    return {"art-rank": RANK_PATHS[rank]}


def pip(suit: str, x: float, y: float, size: float, *, inverted: bool = False) -> str:
    """A suit centred on a point."""
    return f"M{_numbers(x, y)}{_outline(suit, -size if inverted else size)}"


def great_spade(shift: float = 0) -> str:
    """The pip of the Ace of spades, which by custom is the grandest in the pack."""
    return pip("S", 50, 79 + shift, 82)


def web(x: float, y: float, *, spokes: int, rings: list[float], reach: float) -> str:
    """An orb web centred on a point: straight spokes, and rings that sag between them."""
    step = math.tau / spokes

    def at(radius: float, spoke: float) -> tuple[float, float]:
        return x + radius * math.sin(spoke * step), y - radius * math.cos(spoke * step)

    half = spokes // 2
    threads = [f"M{_numbers(*at(reach, n), *at(reach, n + half))}" for n in range(half) if reach]
    for radius in rings:
        # An arc needs only its end point, which keeps the sprite small.
        bend = _numbers(radius * step * 1.2, radius * step * 1.2)
        arcs = (f"A{bend} 0 0 0 {_numbers(*at(radius, n + 1))}" for n in range(spokes))
        threads.append(f"M{_numbers(*at(radius, 0))}{''.join(arcs)}")
    return "".join(threads)


def _pips(rank: str, suit: str, field: Field) -> str:
    if rank in COURTS:
        return ""
    if rank == "A":
        shift = field.ace_shift
        return great_spade(shift) if suit == "S" else pip(suit, 50, 80 + shift, 46)
    size = field.pip_size * (0.9 if rank in "9T" else 1)
    across, down = field.reach
    return "".join(
        pip(suit, 50 + x * across, field.middle + y * down, size, inverted=y > 0)
        for x, y in PIP_LAYOUTS[rank]
    )


def _edge_pips(suit: str) -> str:
    return pip(suit, 20, 54, 30) + pip(suit, 66, 100, 46)


@cache
def _outline(suit: str, size: float) -> str:
    """A suit in relative commands, so that all its copies are the same text and compress away."""
    commands = []
    pen = (0.0, 0.0)
    for command, arguments in re.findall(r"([MLC])([^MLCZ]+)", SUIT_PATHS[suit]):
        scaled = [round((float(n) - 50) * size / 100, 1) for n in arguments.split()]
        offsets = (n - pen[axis % 2] for axis, n in enumerate(scaled))
        commands.append(command.lower() + _numbers(*offsets))
        pen = (scaled[-2], scaled[-1])
    return "".join(commands) + "z"


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 1) + 0:g}" for value in values).replace(" -", "-")
