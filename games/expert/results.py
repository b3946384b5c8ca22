"""What the expert answers with. Every chance is a probability of winning, from 0 to 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from games.engine import Play, action_to_json


@dataclass(frozen=True)
class Advice:
    chance: float
    #: Up to the next play that shows a card or wins. Empty when it gives up, or has won.
    actions: tuple[Play, ...]

    def as_json(self) -> dict[str, Any]:
        return {"chance": round(self.chance, 4), "actions": [*map(action_to_json, self.actions)]}


def candidates_as_json(lines: Sequence[Advice]) -> dict[str, Any]:
    """The best line's own fields, and as `candidates` every line that has something to play."""
    return lines[0].as_json() | {"candidates": [line.as_json() for line in lines if line.actions]}


@dataclass(frozen=True)
class PlayedGame:
    won: bool
    #: The advice that it followed, in order. In a lost game the last has no actions.
    lines: tuple[Advice, ...]

    @property
    def actions(self) -> tuple[Play, ...]:
        return tuple(action for line in self.lines for action in line.actions)


class Kind(StrEnum):
    """The habit that a mistake offends against. These are the eight of How to play, in order."""

    SPACES = "spaces"
    SUITS = "suits"
    TURNING = "turning"
    DIGGING = "digging"
    DEALING = "dealing"
    TIDYING = "tidying"
    KINGS = "kings"
    PACING = "pacing"


class Reason(StrEnum):
    """Why a play was a mistake. These codes are stored, so add to them but never rename one.

    Each comment names the parameters, and says what holds where the lines end. A `card` or `onto`
    is a code such as "9H", a `suit` is its letter, and a `column` counts from 1.
    """

    kind: Kind

    def __new__(cls, value: str, kind: Kind) -> Self:
        reason = str.__new__(cls, value)
        reason._value_, reason.kind = value, kind
        return reason

    #: suit: dealt when a run of it could have been finished.
    DEALT_BEFORE_RUN = "dealt_before_run", Kind.DEALING
    #: column: dealt, and the better line empties it.
    DEALT_BEFORE_SPACE = "dealt_before_space", Kind.DEALING
    #: column: dealt, and the better line turns a card there.
    DEALT_BEFORE_TURNING = "dealt_before_turning", Kind.DEALING
    #: card, onto: dealt, and the better line joins these in suit.
    DEALT_BEFORE_JOINING = "dealt_before_joining", Kind.TIDYING
    #: Dealt, and the better line leaves more cards in order.
    DEALT_BEFORE_TIDYING = "dealt_before_tidying", Kind.TIDYING
    #: suit: the better line finishes a run of it.
    MISSED_RUN = "missed_run", Kind.PACING
    #: card: filled a space with this King.
    KING_IN_SPACE = "king_in_space", Kind.KINGS
    #: card, column: the better line moves this King to a space, and turns the card under it.
    LEFT_KING = "left_king", Kind.KINGS
    #: card: filled the only space with it, and the better line ends with one.
    GAVE_UP_ONLY_SPACE = "gave_up_only_space", Kind.SPACES
    #: card: filled a space with it, and the better line ends with more.
    WASTED_SPACE = "wasted_space", Kind.SPACES
    #: card, column: the better line gives a space to that card, from that column.
    WRONG_CARD_IN_SPACE = "wrong_card_in_space", Kind.SPACES
    #: column: the better line empties it.
    MISSED_SPACE = "missed_space", Kind.SPACES
    #: card, onto: parted these, which were joined in suit.
    SPLIT_SUIT = "split_suit", Kind.SUITS
    #: card, onto: the better line joins these in suit.
    MISSED_JOIN = "missed_join", Kind.SUITS
    #: card, onto, column: covered `onto`, where the better line puts that card from that column.
    WRONG_CARD = "wrong_card", Kind.SUITS
    #: column: the better line turns a card there, and so turns more.
    MISSED_TURN = "missed_turn", Kind.TURNING
    #: column: turned a card, and the better line turns the one there.
    TURNED_WRONG_CARD = "turned_wrong_card", Kind.TURNING
    #: column: the same, and that column has fewer cards face down.
    DUG_LONGER_COLUMN = "dug_longer_column", Kind.DIGGING
    #: card, onto: covered `onto`, which the better line leaves free.
    BURIED_CARD = "buried_card", Kind.TIDYING
    #: card, onto, column: the better line puts that card, from that column, on `onto`.
    MISSED_MOVE = "missed_move", Kind.TIDYING
    #: card, column: moved it, and the better line leaves it on the card that it lay on.
    NEEDLESS_MOVE = "needless_move", Kind.TIDYING
    #: None of the above.
    WEAKER_LINE = "weaker_line", Kind.TIDYING
    #: card, onto: the better line has another use for `onto`'s column. Only in stored analyses.
    COVERED_CARD = "covered_card", Kind.SUITS


#: By a reason's stored code.
KINDS = {reason.value: reason.kind for reason in Reason}


@dataclass(frozen=True, kw_only=True)
class Step:
    """The table after `seq` actions. Its chance is the last one's, less `given_away`, plus `luck`.

    An undo goes back to an earlier chance instead, and has neither.
    """

    seq: int
    chance: float
    given_away: float = 0.0
    luck: float = 0.0
    #: Whether a later undo took this play back. If so it is in no total, and is no mistake.
    undone: bool = False


@dataclass(frozen=True, kw_only=True)
class Mistake:
    seq: int
    cost: float
    #: Whether the loss is so small that the expert may be wrong about it.
    slight: bool
    #: The expert's line and the player's, from the table after `seq - 1` actions to a new card.
    better: tuple[Play, ...]
    played: tuple[Play, ...]
    reason: Reason
    parameters: Mapping[str, str | int]
    #: How many more `runs`, `spaces`, `turned`, `joins` or `builds` the better line ends with.
    gains: Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    #: The opening, with `seq` 0, then one for each action.
    steps: tuple[Step, ...]
    #: The totals. Luck can give back what play gave away, so either may pass 1.
    given_away: float
    luck: float
    #: From 0 to 100. None if the game had no choice to judge.
    accuracy: int | None
    #: The largest losses, the costliest first.
    mistakes: tuple[Mistake, ...]
