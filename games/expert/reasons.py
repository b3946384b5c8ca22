"""Saying what was wrong with a play, by holding it against the better line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine import Card, Move, Play, Position, apply, legal_plays
from games.engine.cards import UNSEEN
from games.engine.state import DONE

from .reading import COLUMNS
from .results import Reason

Explanation = tuple[Reason, dict[str, str | int]]


class _Played(NamedTuple):
    """A move, with the tables on either side of it."""

    move: Move
    before: Position
    after: Position

    @property
    def card(self) -> Card:
        return self.before.piles[self.move.source][-self.move.count]

    @property
    def onto(self) -> Card | None:
        return next(reversed(self.before.piles[self.move.target]), None)

    @property
    def off(self) -> Card | None:
        return next(reversed(self.before.piles[self.move.source][: -self.move.count]), None)

    @property
    def joins(self) -> bool:
        return _in_suit(self.card, self.onto) and not _in_suit(self.card, self.off)

    @property
    def turned(self) -> str | None:
        """The column in which it turned a card."""
        blank = UNSEEN.turned()
        return next((name for name in COLUMNS if blank in self.after.piles[name]), None)

    def naming(self, other: Card | None) -> dict[str, str | int]:
        return {"card": self.card.code, "onto": other.code} if other else {"card": self.card.code}


def explain(seen: Position, play: Play, better: Sequence[Play]) -> Explanation:
    """The plainest reason that fits. `seen` has blanks for its unseen cards."""
    line, position = [], seen
    for move in better:
        if isinstance(move, Move):
            line.append(_play(position, move))
            position = line[-1].after
    if isinstance(play, Move):
        return next(_against_a_move(_play(seen, play), line))
    return next(_against_a_deal(seen, line))


def _against_a_deal(seen: Position, line: list[_Played]) -> Iterator[Explanation]:
    # The better line may turn a card first, and leave for later a run that is there for the taking.
    for move in legal_plays(seen):
        if isinstance(move, Move) and (run := _run([_play(seen, move)])):
            yield Reason.DEALT_BEFORE_RUN, run
    if run := _run(line):
        yield Reason.DEALT_BEFORE_RUN, run
    if line and (column := line[-1].turned):
        yield Reason.DEALT_BEFORE_TURNING, _column(column)
    for step in line:
        if step.joins:
            yield Reason.DEALT_BEFORE_JOINING, step.naming(step.onto)
    yield Reason.DEALT_BEFORE_TIDYING, {}


def _against_a_move(played: _Played, line: list[_Played]) -> Iterator[Explanation]:
    spaces, left = _spaces(played.before), _spaces(played.after)
    if (run := _run(line)) and not _run([played]):
        yield Reason.MISSED_RUN, run
    if left < spaces and (not line or _spaces(line[-1].after) > left):
        yield Reason.WASTED_SPACE if left else Reason.GAVE_UP_ONLY_SPACE, played.naming(None)
    if _in_suit(played.card, played.off) and not _in_suit(played.card, played.onto):
        yield Reason.SPLIT_SUIT, played.naming(played.off)
    if line and _spaces(line[-1].after) > max(spaces, left):
        emptied = (name for name in COLUMNS if not line[-1].after.piles[name])
        yield Reason.MISSED_SPACE, _column(next(n for n in emptied if played.before.piles[n]))
    touched = {played.move.source, played.move.target}
    for step in line:
        is_the_same = (step.card, step.onto) == (played.card, played.onto)
        if step.joins and not is_the_same and touched & {step.move.source, step.move.target}:
            yield Reason.MISSED_JOIN, step.naming(step.onto)
    if left < spaces:
        yield Reason.WASTED_SPACE if left else Reason.GAVE_UP_ONLY_SPACE, played.naming(None)
    if played.turned and line and (column := line[-1].turned) and column != played.turned:
        yield Reason.TURNED_WRONG_CARD, _column(column)
    for step in line:
        needs_it = played.move.target in (step.move.source, step.move.target)
        if played.onto and needs_it and step.move != played.move:
            yield Reason.COVERED_CARD, played.naming(played.onto)
    yield Reason.WEAKER_LINE, {}


def _play(position: Position, move: Move) -> _Played:
    return _Played(move, position, apply(position, move).position)


def _in_suit(card: Card, under: Card | None) -> bool:
    return under == card._replace(rank=card.rank + 1)


def _spaces(position: Position) -> int:
    return sum(not position.piles[name] for name in COLUMNS)


def _column(name: str) -> dict[str, str | int]:
    return {"column": COLUMNS.index(name) + 1}


def _run(line: list[_Played]) -> dict[str, str | int] | None:
    for moves, step in enumerate(line, 1):
        if step.after.runs > step.before.runs:
            return {"suit": step.after.piles[DONE][-1].suit, "moves": moves}
    return None
