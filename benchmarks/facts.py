"""Checking what an analysis says of a mistake, with the engine alone.

Nothing here is shared with `games/expert/`, so that a fault there cannot hide itself.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from games import engine
from games.expert import Mistake

COLUMNS = [f"t{number}" for number in range(10)]


class _Suit(str):
    """A suit that remembers where its card began, so that twins can be told apart."""

    column: int
    row: int


def _tagged(position: engine.Position) -> engine.Position:
    """Face-down cards become blanks, since no reason may depend on them."""
    piles = dict(position.piles)
    for name, pile in piles.items():
        cards = []
        for row, card in enumerate(pile):
            suit = _Suit(card.suit if card.face_up else "")
            suit.column, suit.row = COLUMNS.index(name) + 1 if name in COLUMNS else 0, row
            cards.append(card._replace(suit=suit, rank=card.rank if card.face_up else 0))
        piles[name] = tuple(cards)
    return replace(position, piles=piles)


class End:
    """The table after a line, short of its deal."""

    def __init__(self, start: engine.Position, line: Sequence[engine.Play]) -> None:
        table = start
        for play in line:
            after = engine.apply(table, play).position
            table = after if isinstance(play, engine.Move) else table
        self.deals = engine.StockDeal() in line
        self.columns = dict(enumerate((table.piles[name] for name in COLUMNS), 1))
        self.done = table.piles["done"][len(start.piles["done"]) :]
        self.turned = [n for n, p in self.columns.items() if p and p[-1].face_up and not p[-1].rank]
        #: For each card in play: its code, the column that it began in, and what it lies on.
        self.cards: list[tuple[str, int, Any]] = [
            (card.code, card.suit.column, under)  # type: ignore[attr-defined]
            for pile in self.columns.values()
            for under, card in pairwise([None, *pile])
            if card and card.rank
        ]
        pairs = [pair for pile in (*self.columns.values(), self.done) for pair in pairwise(pile)]
        built = [(a, b) for a, b in pairs if b.rank and a.rank == b.rank + 1]
        self.joined = Counter((b.code, a.code) for a, b in built if a.suit == b.suit)
        self.figures = {
            "runs": table.runs,
            "spaces": sum(not pile for pile in self.columns.values()),
            "turned": len(self.turned),
            "joins": self.joined.total(),
            "builds": len(built),
        }

    def runs_of(self, suit: str) -> int:
        return sum(card.code == f"A{suit}" for card in self.done)

    def count(self, card: str, onto: str | None, column: int | None = None) -> int:
        """How many such cards, from that column, lie on `onto`, or with None in a space."""
        return sum(
            code == card and column in (None, origin) and _name(under) == onto
            for code, origin, under in self.cards
        )

    def free(self, card: str) -> int:
        return sum(bool(pile) and _name(pile[-1]) == card for pile in self.columns.values())


def _name(card: engine.Card | None) -> str | None:
    return None if card is None else card.code if card.rank else "?"


class _Case:
    """A mistake, whose two lines may be given the wrong way round."""

    def __init__(
        self,
        table: engine.Position,
        played: Sequence[engine.Play],
        better: Sequence[engine.Play],
        parameters: Any,
    ) -> None:
        self.table, self.start = table, End(table, ())
        self.yours, self.best = End(table, played), End(table, better)
        self.dealt_at_once = played[0] == engine.StockDeal()
        self.card, self.onto = parameters.get("card"), parameters.get("onto")
        self.column, self.suit = parameters.get("column"), parameters.get("suit")

    def more(self, figure: str) -> bool:
        return self.best.figures[figure] > self.yours.figures[figure]

    def finishes_a_run(self) -> bool:
        return self.best.runs_of(self.suit) > self.yours.runs_of(self.suit)

    def leaves_a_run_open(self) -> bool:
        ends = (End(self.table, [play]) for play in engine.legal_plays(self.table))
        return not self.best.deals and any(end.runs_of(self.suit) for end in ends)

    def empties(self) -> bool:
        was, yours, best = (end.columns[self.column] for end in (self.start, self.yours, self.best))
        return bool(was and yours) and not best

    def turns(self) -> bool:
        return self.column in self.best.turned and self.column not in self.yours.turned

    def joins(self) -> bool:
        pair = (self.card, self.onto)
        return self.best.joined[pair] > self.yours.joined[pair]

    def places(self) -> bool:
        """The better line puts that column's card there, and yours does not."""
        ends = (self.start, self.yours, self.best)
        was, yours, best = (end.count(self.card, self.onto, self.column) for end in ends)
        return best > max(was, yours)

    def fills(self) -> bool:
        was, yours, best = (e.count(self.card, None) for e in (self.start, self.yours, self.best))
        return yours > max(was, best)

    def digs_shallower(self) -> bool:
        hidden = {n: sum(not c.face_up for c in pile) for n, pile in self.start.columns.items()}
        return bool(self.yours.turned) and all(
            hidden[self.column] < hidden[other] for other in self.yours.turned
        )

    def moves_needlessly(self) -> bool:
        was, yours, best = (
            Counter(
                _name(under)
                for code, origin, under in end.cards
                if (code, origin) == (self.card, self.column)
            )
            for end in (self.start, self.yours, self.best)
        )
        return bool(was & best - yours)


#: What each reason's sentence claims.
CLAIMS: dict[str, Callable[[_Case], bool]] = {
    "dealt_before_run": lambda c: c.dealt_at_once and (c.finishes_a_run() or c.leaves_a_run_open()),
    "dealt_before_space": lambda c: c.dealt_at_once and c.empties(),
    "dealt_before_turning": lambda c: c.dealt_at_once and c.turns(),
    "dealt_before_joining": lambda c: c.dealt_at_once and c.joins(),
    "dealt_before_tidying": lambda c: c.dealt_at_once and c.more("builds"),
    "missed_run": _Case.finishes_a_run,
    "king_in_space": lambda c: c.card[0] == "K" and c.fills(),
    "left_king": lambda c: c.card[0] == "K" and c.places() and c.turns(),
    "gave_up_only_space": lambda c: (
        c.fills()
        and (c.start.figures["spaces"], c.yours.figures["spaces"]) == (1, 0)
        and c.more("spaces")
    ),
    "wasted_space": lambda c: c.fills() and c.more("spaces"),
    "wrong_card_in_space": _Case.places,
    "missed_space": lambda c: c.empties() and c.more("spaces"),
    "split_suit": lambda c: (
        c.start.joined[c.card, c.onto] > c.yours.joined[c.card, c.onto] and c.joins()
    ),
    "missed_join": _Case.joins,
    "wrong_card": _Case.places,
    "missed_turn": lambda c: c.turns() and c.more("turned"),
    "turned_wrong_card": lambda c: c.turns() and bool(c.yours.turned),
    "dug_longer_column": lambda c: c.turns() and c.digs_shallower(),
    "buried_card": lambda c: c.best.free(c.onto) > c.yours.free(c.onto),
    "missed_move": _Case.places,
    "needless_move": _Case.moves_needlessly,
}


def faults(
    variant: engine.Variant, deck: engine.Cards, plays: Sequence[engine.Play], mistake: Mistake
) -> list[str]:
    """What is wrong with what is said of a mistake, in a game with no undo."""
    *_, position = engine.replay(variant, deck, plays[: mistake.seq - 1])
    if tuple(plays[mistake.seq - 1 :][: len(mistake.played)]) != mistake.played:
        return ["that line was not played"]
    return faults_at(position, mistake)


def faults_at(position: engine.Position, mistake: Mistake) -> list[str]:
    table, found = _tagged(position), []
    case = _Case(table, mistake.played, mistake.better, mistake.parameters)
    for figure, more in mistake.gains.items():
        if not 0 < more == case.best.figures[figure] - case.yours.figures[figure]:
            found.append(f"the better line has not {more} more {figure}")
    # A weaker line is the expert's opinion, and states no fact.
    if mistake.reason != "weaker_line":
        holds = CLAIMS[mistake.reason]
        if not holds(case):
            found.append(f"{mistake.reason} is false")
        if holds(_Case(table, mistake.better, mistake.played, mistake.parameters)):
            found.append(f"{mistake.reason} is as true of the better line")
    return found
