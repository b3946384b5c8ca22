"""Playing on a table whose hidden cards nobody knows, as in a puzzle or a lesson."""

from django.utils.translation import gettext as _

from core.api.errors import Problem
from games import engine
from games.engine import Move, Play, Position
from games.translating import translate

from .goals import columns_of

#: A card that has been turned up, and stays unknown.
TURNED = "?"


def after(position: Position, play: Play, index: int) -> Position:
    """Raises the refusal, which names the play by its `index` in the request."""
    # The engine would let a blank go to a space, as it would any card that is face up.
    source = position.piles.get(play.source, ()) if isinstance(play, Move) else ()
    if any(not card.rank for card in source[-1:]):
        detail = _("In a puzzle, a card that turns up stays unknown and cannot be used.")
        raise Problem(422, "unseen_card", detail, index=index)
    try:
        return engine.apply(position, play).position
    except engine.IllegalAction as error:
        raise Problem(422, error.code, translate(error.message), index=index) from error


def shown_piles(position: Position) -> dict[str, list[str | None]]:
    piles = engine.visible_piles(position)
    for name in columns_of(position):
        for place, card in enumerate(position.piles[name]):
            if card.face_up and not card.rank:
                piles[name][place] = TURNED
    return piles
