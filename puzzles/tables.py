"""A table as the search sees it: its columns, each a string of bytes."""

from dataclasses import replace
from zlib import crc32

from games.engine import Card, Position
from games.engine.cards import KING, PACK, SUITS

from .goals import columns_of

Table = tuple[bytes, ...]

#: A card is `SUIT * suit + rank`. One zero stands for all of a column's unknown cards, so a column
#: that is nothing else has had a card turned up.
SUIT = 16
UNKNOWN = b"\0"
RUNS = tuple(bytes(range(SUIT * suit + KING, SUIT * suit, -1)) for suit in range(len(SUITS)))


def code_of(card: Card) -> int:
    return SUIT * SUITS.index(card.suit) + card.rank


_CARDS = {code_of(card): card for card in PACK}


def table_of(position: Position) -> Table:
    """The position must have its unseen cards blanked."""
    piles = (position.piles[name] for name in columns_of(position))
    return tuple(
        UNKNOWN * any(not card.rank for card in pile) + bytes(code_of(c) for c in pile if c.rank)
        for pile in piles
    )


def with_table(position: Position, table: Table) -> Position:
    """The position, with the table's face-up cards in place of its own."""
    piles = dict(position.piles)
    for name, column in zip(columns_of(position), table, strict=True):
        blanks = (card for card in piles[name] if not card.rank)
        piles[name] = (*blanks, *map(_CARDS.__getitem__, column.lstrip(UNKNOWN)))
    return replace(position, piles=piles)


def fingerprint(table: Table) -> int:
    """The same for any order of the columns. Stored puzzles depend on it."""
    return crc32(b"\xff".join(sorted(table)))
