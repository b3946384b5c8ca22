"""What a player may see. Every position that leaves the server passes through here."""

from dataclasses import replace

from .cards import CARDS, UNSEEN
from .state import Position

_CODES = {card: code for code, card in CARDS.items()}


def as_seen(position: Position) -> Position:
    """The position with every face-down card blanked."""
    piles = {
        name: tuple([card if card.face_up else UNSEEN for card in pile])
        for name, pile in position.piles.items()
    }
    return replace(position, piles=piles)


def visible_piles(position: Position) -> dict[str, list[str | None]]:
    """The piles as the API shows them: a code for a card in sight, None for any other."""
    return {name: list(map(_CODES.get, pile)) for name, pile in as_seen(position).piles.items()}
