"""The rules of every game, in plain Python.

>>> position = opening(VARIANTS["spider-1"], VARIANTS["spider-1"].cards)
>>> visible_piles(position)["t0"]
[None, None, None, None, None, 'QS']
>>> position, change = apply(position, Move("t0", "t1"))
>>> position.score, undo(position, change).score
(504, 498)
"""

from .actions import (
    Action,
    Deal,
    Move,
    Play,
    Resign,
    StockDeal,
    Undo,
    action_from_json,
    action_to_json,
)
from .advice import advise, suggest
from .cards import CARDS, Card, Cards
from .deal import LAST_DEAL_NUMBER, numbered, shuffled
from .deal_reading import Order, Reading, read_deal, read_deck
from .deal_text import deck_as_text
from .errors import (
    EngineError,
    GameOver,
    IllegalAction,
    IllegalDeal,
    IllegalMove,
    NothingToUndo,
    WrongDeck,
)
from .hints.hint import Hint
from .messages import Message
from .rules import apply, is_joined, legal_plays, opening, replay, standing_plays, undo
from .state import Change, Position
from .variant import Variant
from .variants import SPIDER_LEVELS, VARIANTS
from .visible import visible_piles

__all__ = [
    "CARDS",
    "LAST_DEAL_NUMBER",
    "SPIDER_LEVELS",
    "VARIANTS",
    "Action",
    "Card",
    "Cards",
    "Change",
    "Deal",
    "EngineError",
    "GameOver",
    "Hint",
    "IllegalAction",
    "IllegalDeal",
    "IllegalMove",
    "Message",
    "Move",
    "NothingToUndo",
    "Order",
    "Play",
    "Position",
    "Reading",
    "Resign",
    "StockDeal",
    "Undo",
    "Variant",
    "WrongDeck",
    "action_from_json",
    "action_to_json",
    "advise",
    "apply",
    "deck_as_text",
    "is_joined",
    "legal_plays",
    "numbered",
    "opening",
    "read_deal",
    "read_deck",
    "replay",
    "shuffled",
    "standing_plays",
    "suggest",
    "undo",
    "visible_piles",
]
