"""What a player may see. Every position that leaves the server passes through here."""

from dataclasses import replace

from .cards import CARDS, UNSEEN
from .state import STOCK, Position

# Face-up cards only, so a face-down card has no code to give away.
_CODES = {card: code for code, card in CARDS.items()}


def visible_piles(position: Position, *, covered: bool = False) -> dict[str, list[str | None]]:
    """The piles as the API shows them: a code for a card in sight, None for any other.

    A table that is still `covered`, before a race starts, shows only how many cards lie where.
    """
    if covered:
        return {name: [None] * len(pile) for name, pile in position.piles.items()}
    return {name: list(map(_CODES.get, pile)) for name, pile in position.piles.items()}


def as_seen(position: Position) -> Position:
    """The position as a player with a good memory knows it: every other card is blanked."""
    piles = {
        name: tuple([card if card.face_up else UNSEEN for card in pile])
        for name, pile in position.piles.items()
    }
    if position.turnovers:
        # This stock was once the waste, where each of its cards lay face up.
        piles[STOCK] = position.piles[STOCK]
    return replace(position, piles=piles)
