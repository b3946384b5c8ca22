"""From a snapshot's piles to a position in which every face-down card is a blank."""

from collections import Counter
from collections.abc import Mapping, Sequence

from games.engine import CARDS, Cards, Position, Variant
from games.engine.cards import KING, UNSEEN
from games.engine.state import DONE, STOCK

from .levels import LEVELS

#: As `games.engine.visible_piles` gives them.
VisiblePiles = Mapping[str, Sequence[str | None]]

COLUMNS = tuple(f"t{number}" for number in range(10))
_NAMES = (*COLUMNS, STOCK, DONE)
_MOST_FACE_DOWN, _FULL_STOCK = 5, 50


class BadPiles(ValueError):
    """The piles are not a table of Spider. The message says why, in English.

    For other languages there is a `code`, and the `details` that its sentence names.
    """

    def __init__(self, message: str, code: str = "malformed", **details: str | int) -> None:
        super().__init__(message)
        self.code, self.details = code, details


def check_level(variant: Variant) -> None:
    if variant.slug not in LEVELS:
        raise ValueError(f"The expert does not play {variant.name}.")


def read_piles(variant: Variant, piles: object) -> Position:
    """Check piles thoroughly, since the compiled search checks nothing."""
    check_level(variant)
    if not isinstance(piles, Mapping):
        raise BadPiles('"piles" must be an object, as in a snapshot.')
    if missing := [name for name in _NAMES if name not in piles]:
        raise BadPiles(f"These piles are missing: {', '.join(missing)}.")
    if len(piles) > len(_NAMES):
        raise BadPiles("Spider's only piles are t0 to t9, stock and done.")
    table = {name: _read_pile(name, piles[name]) for name in _NAMES}

    cards = [card for pile in table.values() for card in pile]
    if len(cards) != len(variant.cards):
        message = f"Spider has {len(variant.cards)} cards, and these piles have {len(cards)}."
        raise BadPiles(message, "count", number=len(cards))
    if extra := Counter(card for card in cards if card.face_up) - Counter(variant.cards):
        codes = ", ".join(card.code for card in extra)
        message = f"There are more of these cards than {variant.name} has: {codes}."
        raise BadPiles(message, "extra", cards=codes)
    stock = table[STOCK]
    if set(stock) - {UNSEEN} or len(stock) % len(COLUMNS) or len(stock) > _FULL_STOCK:
        raise BadPiles("The stock must be 0, 10, 20, 30, 40 or 50 nulls.")
    done = Counter(table[DONE])
    if any(not card.face_up for card in done) or any(
        done[card._replace(rank=rank)] != done[card] for card in done for rank in range(1, KING + 1)
    ):
        raise BadPiles('"done" must hold whole runs, face up.')
    for name in COLUMNS:
        _check_column(name, table[name])
    return Position(variant, table, variant.scoring.start)


def _read_pile(name: str, codes: object) -> Cards:
    if not isinstance(codes, list | tuple) or not all(
        code is None or (isinstance(code, str) and code.strip().upper() in CARDS) for code in codes
    ):
        raise BadPiles(f'"{name}" must be a list of cards and nulls, such as [null, "TS", "9H"].')
    return tuple(CARDS[code.strip().upper()] if code else UNSEEN for code in codes)


def _check_column(name: str, cards: Cards) -> None:
    hidden, column = cards.count(UNSEEN), COLUMNS.index(name) + 1
    if UNSEEN in cards[hidden:] or UNSEEN in cards[-1:]:
        message = f'The face-down cards of "{name}" must lie under its face-up ones.'
        raise BadPiles(message, "face_down", column=column)
    if hidden > _MOST_FACE_DOWN:
        message = f'"{name}" has more than {_MOST_FACE_DOWN} cards face down.'
        raise BadPiles(message, "face_down", column=column)
    if cards and cards[-KING:] == tuple(cards[-1]._replace(rank=r) for r in range(KING, 0, -1)):
        message = f'"{name}" ends with a finished run, which belongs in "done".'
        raise BadPiles(message, "run", column=column)
