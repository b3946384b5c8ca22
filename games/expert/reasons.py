"""Saying what was wrong with a play, by comparing where its line and the better one end.

A reason is given only if it holds at the end of one line and not at the end of the other.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine import Card, Move, Play, Position, legal_plays
from games.engine.cards import KING, UNSEEN

from .endings import FLOOR, Ending, Place, in_suit
from .reading import COLUMNS
from .results import Reason

Parameters = dict[str, str | int]
_Reasons = Iterator[tuple[Reason, Parameters]]


class Explanation(NamedTuple):
    reason: Reason
    parameters: Parameters
    gains: dict[str, int]


def explain(seen: Position, played: Sequence[Play], better: Sequence[Play]) -> Explanation:
    """The plainest reason that fits. `seen` has blanks for its unseen cards."""
    lines = _Comparison(seen, Ending(seen, played), Ending(seen, better))
    first = played[0]
    reasons = lines.against_a_move(first) if isinstance(first, Move) else lines.against_a_deal()
    reason, parameters = next(reasons, (Reason.WEAKER_LINE, {}))
    return Explanation(reason, parameters, lines.gains)


class _Comparison:
    def __init__(self, seen: Position, played: Ending, better: Ending) -> None:
        self.seen, self.played, self.better = seen, played, better
        self.start = Ending(seen, ())
        self.gains = better.gains_over(played)

    def against_a_deal(self) -> _Reasons:
        better = self.better
        # The better line may turn a card first, and leave for later a run that is there to take.
        at_once = () if better.deals else (Ending(self.seen, [m]) for m in legal_plays(self.seen))
        for suit in better.runs or [suit for each in at_once for suit in each.runs]:
            yield Reason.DEALT_BEFORE_RUN, {"suit": suit}
        for column in self._spaces_missed():
            yield Reason.DEALT_BEFORE_SPACE, _column(column)
        for column in better.turned:
            yield Reason.DEALT_BEFORE_TURNING, _column(column)
        for pair in self._joins_missed():
            yield Reason.DEALT_BEFORE_JOINING, pair
        if "builds" in self.gains:
            yield Reason.DEALT_BEFORE_TIDYING, {}
        yield from self._moves_missed()

    def against_a_move(self, move: Move) -> _Reasons:
        played, better = self.played, self.better
        card = played.moved[0]
        off, onto = self.start.under[card], self._end_of(move.target)
        # The move is blamed only for what it still does at the end, and the better line does not.
        stands = played.under.get(card) == onto != better.under.get(card)

        if "runs" in self.gains:
            for suit in (suit for suit in better.runs if suit not in played.runs):
                yield Reason.MISSED_RUN, {"suit": suit}
        if stands and onto == FLOOR:
            yield from self._against_filling(card)
        for column in self._spaces_missed():
            yield Reason.MISSED_SPACE, _column(column)
        face = self._face(card)
        is_parted = played.joins[face] < min(self.start.joins[face], better.joins[face])
        if is_parted and off != FLOOR and in_suit(face, self._face(off)):
            yield Reason.SPLIT_SUIT, self._naming(card, off)
        rivals = self._rivals_for(onto) if stands else []
        if onto != FLOOR:
            for rival in rivals:
                yield Reason.WRONG_CARD, self._naming(rival, onto) | _column(rival[0])
        if "turned" in self.gains:
            yield from self._turns_missed(Reason.MISSED_TURN)
        for pair in self._joins_missed():
            yield Reason.MISSED_JOIN, pair
        if played.turned:
            yield from self._turns_missed(Reason.TURNED_WRONG_CARD)
        for rival in rivals:
            yield Reason.WRONG_CARD_IN_SPACE, self._naming(rival) | _column(rival[0])
        if stands and onto != FLOOR and better.free(onto) > played.free(onto):
            yield Reason.BURIED_CARD, self._naming(card, onto)
        yield from self._moves_missed()
        has_twin = self.seen.piles[move.source].count(face) > 1
        if not has_twin and played.lying(card, off) < better.lying(card, off):
            yield Reason.NEEDLESS_MOVE, self._naming(card) | _column(card[0])

    def _against_filling(self, card: Place) -> _Reasons:
        ends = (self.start, self.played, self.better)
        before, played, better = (end.lying(card, FLOOR, of_its_column=False) for end in ends)
        if played <= max(before, better):
            return
        if self._face(card).rank == KING:
            yield Reason.KING_IN_SPACE, self._naming(card)
        if "spaces" in self.gains:
            was_last = len(self.start.spaces) == 1 and not self.played.spaces
            yield Reason.GAVE_UP_ONLY_SPACE if was_last else Reason.WASTED_SPACE, self._naming(card)

    def _spaces_missed(self) -> list[str]:
        """Columns that only the better line empties, if it ends with more spaces."""
        others = {*self.played.spaces, *self.start.spaces}
        emptied = [name for name in self.better.spaces if name not in others]
        return emptied if "spaces" in self.gains else []

    def _turns_missed(self, otherwise: Reason) -> _Reasons:
        for column in (name for name in self.better.turned if name not in self.played.turned):
            hidden = self._face_down(column)
            cover = (column, hidden)
            if self._face(cover).rank == KING and cover in self._rivals_for(FLOOR):
                yield Reason.LEFT_KING, self._naming(cover) | _column(column)
            if self.played.turned and hidden < min(map(self._face_down, self.played.turned)):
                yield Reason.DUG_LONGER_COLUMN, _column(column)
            yield otherwise, _column(column)

    def _joins_missed(self) -> Iterator[Parameters]:
        if "joins" in self.gains:
            for card, onto in self._placings_missed():
                face = self._face(card)
                is_extra = self.better.joins[face] > self.played.joins[face]
                if is_extra and onto != FLOOR and in_suit(face, self._face(onto)):
                    yield self._naming(card, onto)

    def _moves_missed(self) -> _Reasons:
        for card, onto in self._placings_missed():
            if onto == FLOOR:
                yield Reason.WRONG_CARD_IN_SPACE, self._naming(card) | _column(card[0])
            else:
                yield Reason.MISSED_MOVE, self._naming(card, onto) | _column(card[0])

    def _rivals_for(self, onto: Place) -> list[Place]:
        return [card for card, under in self._placings_missed() if under == onto]

    def _placings_missed(self) -> Iterator[tuple[Place, Place]]:
        """Each card that the better line moves to somewhere that the other does not, and where."""
        for card in dict.fromkeys(self.better.moved):
            onto = self.better.under.get(card)
            if onto is not None and self.better.lying(card, onto) > max(
                self.start.lying(card, onto), self.played.lying(card, onto)
            ):
                yield card, onto

    def _end_of(self, column: str) -> Place:
        height = len(self.seen.piles[column])
        return (column, height - 1) if height else FLOOR

    def _face_down(self, column: str) -> int:
        return self.seen.piles[column].count(UNSEEN)

    def _face(self, place: Place) -> Card:
        return self.seen.piles[place[0]][place[1]]

    def _naming(self, card: Place, onto: Place | None = None) -> Parameters:
        named: Parameters = {"card": self._face(card).code}
        return named | ({"onto": self._face(onto).code} if onto else {})


def _column(name: str) -> Parameters:
    return {"column": COLUMNS.index(name) + 1}
