"""What a column of a game of runs is worth. The numbers were tuned by self-play at Spider."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..cards import ACE, KING
from ..policies.sides import Kind

#: Cards that could lie together in a finished run: the rank of the highest, how many there are,
#: and whether they are built on the card beneath them.
Piece = tuple[int, int, bool]

#: What a card costs in each kind of pile beside the columns. Cells are few, and the Web is endless.
ASIDE = {Kind.CELL: 140, Kind.WEB: 70, Kind.WASTE: 140}


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    """Each is a cost, in points that mean nothing outside the search, unless it says otherwise."""

    #: For being a column at all, and not a space.
    column: float
    face_down: float
    any_face_down: float
    #: For each piece that lies over face-down cards.
    cover: float
    #: A card that the line has turned up, and so is still unknown.
    unknown: float
    #: A piece built on a card that it cannot finish a run with, and more for each rank of it.
    mixed: float
    mixed_rank: float
    #: A piece on a card that it does not build on, and more for each rank of it.
    stray: float
    stray_rank: float
    #: More for a stray King, which only a space can take, and more again on a face-down card.
    king: float
    king_cover: float
    #: For each rank of the card at the bottom of a column.
    base_rank: float
    #: Nothing builds on an Ace.
    ace_on_top: float
    #: For each rank of the last card: a low one is likelier to have somewhere to go.
    top_rank: float
    #: A gain, times the square of each piece's length.
    length: float
    #: The most that a column can cost for being hard to empty. The first obstacles cost most, so
    #: rubbish is best heaped on a column that is lost already. A stray is one obstacle.
    blocked: float
    mixed_obstacle: float
    face_down_obstacle: float
    #: A gain, for finishing a run.
    run: int
    #: A gain, for ending a line with no, one, two, or three or more spaces.
    spaces: tuple[int, ...]

    def room(self, spaces: int, aside: int) -> int:
        """What the spaces are worth where a line ends."""
        # A space made by putting a card aside is no more room than there was.
        owed = min(spaces, aside)
        return self.spaces[min(spaces - owed, len(self.spaces) - 1)] - round(2 * self.column * owed)

    def worth(self, face_down: int, pieces: Sequence[Piece]) -> int:
        if not pieces:
            return 0
        cost = self.column
        obstacles = self.face_down_obstacle * face_down
        rank, size, _ = pieces[0]
        if face_down:
            cost += self.any_face_down + self.face_down * face_down + self.cover * len(pieces)
        if not rank:
            cost += self.unknown
        elif face_down:
            cost += self.stray + self.stray_rank * rank
            if rank == KING:
                cost += self.king + self.king_cover
        else:
            cost += self.base_rank * rank
        squares = size * size
        for rank, size, is_built in pieces[1:]:
            squares += size * size
            if is_built:
                cost += self.mixed + self.mixed_rank * rank
                obstacles += self.mixed_obstacle
            else:
                cost += self.stray + self.stray_rank * rank + self.king * (rank == KING)
                obstacles += 1
        top = (rank - size) % KING + 1 if rank else 0
        cost += self.top_rank * top + self.ace_on_top * (top == ACE)
        return round(self.length * squares - cost - self.blocked * obstacles / (1 + obstacles))


#: For games where a card can be built on one that it cannot finish a run with.
MIXED_SUITS = Weights(
    column=34,
    face_down=51,
    any_face_down=17,
    cover=23,
    unknown=27,
    mixed=85,
    mixed_rank=-1.0,
    stray=22,
    stray_rank=0.0,
    king=17,
    king_cover=20,
    base_rank=2.5,
    ace_on_top=22,
    top_rank=1.5,
    length=2.3,
    blocked=114,
    mixed_obstacle=0.85,
    face_down_obstacle=0.28,
    run=232,
    spaces=(0, 213, 332, 345),
)
#: For games where every build is part of a run.
ONE_SUIT = Weights(
    column=118,
    face_down=118,
    any_face_down=16,
    cover=11,
    unknown=-58,
    mixed=0,
    mixed_rank=0,
    stray=-2.6,
    stray_rank=2.8,
    king=65,
    king_cover=82,
    base_rank=1.5,
    ace_on_top=6.0,
    top_rank=1.4,
    length=4.1,
    blocked=160,
    mixed_obstacle=0,
    face_down_obstacle=0.24,
    run=160,
    spaces=(0, 195, 195, 195),
)
