"""What the expert answers with. Every chance is a probability of winning, from 0 to 1."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from games.engine import Play


@dataclass(frozen=True)
class Advice:
    chance: float
    #: Up to the next play that shows a card or wins. Empty when it gives up, or has won.
    actions: tuple[Play, ...]


@dataclass(frozen=True)
class PlayedGame:
    won: bool
    #: The advice that it followed, in order. In a lost game the last has no actions.
    lines: tuple[Advice, ...]

    @property
    def actions(self) -> tuple[Play, ...]:
        return tuple(action for line in self.lines for action in line.actions)


class Reason(StrEnum):
    """Why a play was a mistake. These codes are stored, so add to them but never rename one.

    Each comment names the parameters. A `card` or `onto` is a code such as "9H", a `suit` is its
    letter, and a `column` counts from 1.
    """

    #: suit, moves: dealt with a run that many moves from finished.
    DEALT_BEFORE_RUN = "dealt_before_run"
    #: column: dealt when a card could still be turned there.
    DEALT_BEFORE_TURNING = "dealt_before_turning"
    #: card, onto: dealt when these could have been joined in suit.
    DEALT_BEFORE_JOINING = "dealt_before_joining"
    #: Dealt when the columns could have been put in better order.
    DEALT_BEFORE_TIDYING = "dealt_before_tidying"
    #: suit, moves: passed over a run that many moves from finished.
    MISSED_RUN = "missed_run"
    #: card: filled the only space with it.
    GAVE_UP_ONLY_SPACE = "gave_up_only_space"
    #: card: filled one of several spaces with it.
    WASTED_SPACE = "wasted_space"
    #: card, onto: parted these, which were joined in suit.
    SPLIT_SUIT = "split_suit"
    #: card, onto: these could have been joined in suit first.
    MISSED_JOIN = "missed_join"
    #: column: it could have been emptied.
    MISSED_SPACE = "missed_space"
    #: column: turned a card, when the one there was the better to turn.
    TURNED_WRONG_CARD = "turned_wrong_card"
    #: card, onto: covered `onto`, which the better line needs.
    COVERED_CARD = "covered_card"
    #: None of the above: the better line simply leaves a better table.
    WEAKER_LINE = "weaker_line"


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
    #: The expert's line from the table after `seq - 1` actions.
    better: tuple[Play, ...]
    reason: Reason
    parameters: Mapping[str, str | int]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    #: The opening, with `seq` 0, then one for each action.
    steps: tuple[Step, ...]
    #: The totals. Luck can give back what play gave away, so either may pass 1.
    given_away: float
    luck: float
    #: At most three, the costliest first.
    mistakes: tuple[Mistake, ...]
