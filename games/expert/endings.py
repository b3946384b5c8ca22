"""Where a line of play ends, and what it has to show there. Only the engine is used."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice, pairwise

from games.engine import Card, Move, Play, Position, apply
from games.engine.cards import UNSEEN
from games.engine.state import DONE

from .reading import COLUMNS

#: A card's column and its index there, before the line. Twin cards differ in nothing else.
Place = tuple[str, int]
#: What a card at the foot of a column lies on.
FLOOR: Place = ("", 0)
#: A player may move cards to and fro for ever without seeing a new one.
LONGEST_LINE = 100
_BLANK = UNSEEN.turned()


def shows_a_card(seen: Position) -> bool:
    """Whether the play that led here turned up a blank."""
    return any(pile[-1] == _BLANK for pile in seen.piles.values() if pile)


def up_to_a_card(seen: Position, plays: Iterable[Play]) -> tuple[Play, ...]:
    """The plays as far as the first that shows a card, which is where the expert's lines stop."""
    line = []
    for play in islice(plays, LONGEST_LINE):
        line.append(play)
        seen = apply(seen, play).position
        if shows_a_card(seen):
            break
    return tuple(line)


def in_suit(card: Card, under: Card) -> bool:
    return bool(card.rank) and under == card._replace(rank=card.rank + 1)


class Ending:
    """The table after a line's moves. A last deal is left out, since it would only cover them."""

    def __init__(self, start: Position, line: Sequence[Play]) -> None:
        self.table = start
        self.deals = any(not isinstance(play, Move) for play in line)
        #: The first card of each move.
        self.moved: list[Place] = []
        places = {name: [(name, i) for i in range(len(start.piles[name]))] for name in COLUMNS}
        for move in (play for play in line if isinstance(play, Move)):
            self.moved.append(places[move.source][-move.count])
            places[move.target] += places[move.source][-move.count :]
            self.table = apply(self.table, move).position
            for name in (move.source, move.target):
                del places[name][len(self.table.piles[name]) :]

        piles = self.table.piles
        #: What each card that is still in play lies on.
        self.under = {
            over: under for pile in places.values() for under, over in pairwise([FLOOR, *pile])
        }
        self._start = start
        self.spaces = [name for name in COLUMNS if not piles[name]]
        self.turned = [name for name in COLUMNS if _BLANK in piles[name]]
        #: The suit of each run that it finishes.
        self.runs = [card.suit for card in piles[DONE][len(start.piles[DONE]) :] if card.rank == 1]
        #: How often each card lies on the next of its suit, finished runs included.
        self.joins = Counter(card for under, card in self._pairs() if in_suit(card, under))
        self.builds = sum(card.rank + 1 == under.rank for under, card in self._pairs())

    @property
    def outcome(self) -> Hashable:
        """The same for lines that differ only in the order of their moves, or of the columns."""
        return self.deals, tuple(sorted(self.table.piles[name] for name in COLUMNS))

    def face(self, place: Place) -> Card | None:
        return None if place == FLOOR else self._start.piles[place[0]][place[1]]

    def lying(self, card: Place, onto: Place, *, of_its_column: bool = True) -> int:
        """How many cards like this one lie on one like that. A sentence cannot tell twins apart."""
        return sum(
            (self.face(over), self.face(under)) == (self.face(card), self.face(onto))
            for over, under in self.under.items()
            if over[0] == card[0] or not of_its_column
        )

    def free(self, card: Place) -> int:
        """How many columns end with a card like this one."""
        return sum(self.table.piles[name][-1:] == (self.face(card),) for name in COLUMNS)

    def _pairs(self) -> Iterator[tuple[Card, Card]]:
        for name in (*COLUMNS, DONE):
            yield from pairwise(card for card in self.table.piles[name] if card.rank)

    def gains_over(self, other: "Ending") -> dict[str, int]:
        """What this table has more of, and by how many."""
        joins = self.joins.total() - other.joins.total()
        differences = {
            "runs": len(self.runs) - len(other.runs),
            "spaces": len(self.spaces) - len(other.spaces),
            "turned": len(self.turned) - len(other.turned),
            "joins": joins,
            # A join is a build too, so this would mostly say the same again.
            "builds": self.builds - other.builds if joins <= 0 else 0,
        }
        return {name: more for name, more in differences.items() if more > 0}
