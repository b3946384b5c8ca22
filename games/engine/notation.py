"""The text in which decks, actions, positions and changes are stored.

Stored games depend on these forms: extend them, but never change what existing text means.
"""

from functools import lru_cache

from .actions import Action, Move, action_from_json, action_to_json
from .cards import CARDS, Cards
from .state import Change, Flip, Position, Shift, Step, Turnover
from .variant import Variant

# A face-down card is written in lower case.
_CARD_OF = CARDS | {code.lower(): card.turned() for code, card in CARDS.items()}
_TEXT_OF = {card: text for text, card in _CARD_OF.items()}
_TURNOVER = "@"
_STREAK = "x"


def write_cards(cards: Cards) -> str:
    """`ks 9H 8H`"""
    return " ".join(map(_TEXT_OF.__getitem__, cards))


def read_cards(text: str) -> Cards:
    return tuple(map(_CARD_OF.__getitem__, text.split()))


#: A move leaves most piles as they were, to be read again by the next.
_read_pile = lru_cache(maxsize=8192)(read_cards)


def write_position(position: Position) -> str:
    """`498;0;t0=ks 9H;t1=;…`: the score, the waste's turnovers, then each pile."""
    piles = (f"{name}={write_cards(cards)}" for name, cards in position.piles.items())
    return ";".join(
        [_write_score(position.score, position.streak), str(position.turnovers), *piles]
    )


def read_position(variant: Variant, text: str) -> Position:
    first, turnovers, *piles = text.split(";")
    score, streak = _read_score(first)
    named = (pile.split("=") for pile in piles)
    return Position(
        variant, {name: _read_pile(cards) for name, cards in named}, score, int(turnovers), streak
    )


def write_action(action: Action) -> str:
    """`t0>t3>2`, `deal`, `undo` or `resign`"""
    if isinstance(action, Move):
        return f"{action.source}>{action.target}>{action.count}"
    return str(action_to_json(action)["type"])


def read_action(text: str) -> Action:
    if ">" in text:
        source, target, count = text.split(">")
        return Move(source, target, int(count))
    return action_from_json({"type": text})


def write_change(change: Change) -> str:
    """`500 5 t0>t3>2 t0`: the score before, the points earned, then each shift or flip."""
    before = _write_score(change.score_before, change.streak_before)
    return " ".join([before, str(change.earned), *map(_write_step, change.steps)])


def read_change(text: str) -> Change:
    before, earned, *steps = text.split()
    return Change(tuple(map(_read_step, steps)), int(earned), *_read_score(before))


def _write_score(score: int, streak: int) -> str:
    """`21`, or `21x3` during a streak of three."""
    return f"{score}{_STREAK}{streak}" if streak else str(score)


def _read_score(text: str) -> tuple[int, int]:
    score, _, streak = text.partition(_STREAK)
    return int(score), int(streak or 0)


def _write_step(step: Step) -> str:
    return _TURNOVER if isinstance(step, Turnover) else ">".join(map(str, step))


def _read_step(text: str) -> Step:
    if ">" in text:
        source, target, size = text.split(">")
        return Shift(source, target, int(size))
    return Turnover() if text == _TURNOVER else Flip(text)
