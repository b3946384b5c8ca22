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

_BELOW_KING = (1 << KING) - (1 << ACE)


def last_rank(rank: int, size: int) -> int:
    """The rank that ends a piece, which may wrap from Ace to King. 0 if the piece is unknown."""
    return (rank - size) % KING + 1 if rank else 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    """Each is a cost, in points that mean nothing outside the search, unless it says otherwise."""

    #: For being a column at all, and not a space.
    column: float = 0
    face_down: float = 0
    any_face_down: float = 0
    #: For each piece that lies over face-down cards.
    cover: float = 0
    #: A card that the line has turned up, and so is still unknown.
    unknown: float = 0
    #: A piece built on a card that it cannot finish a run with, and more for each rank of it.
    mixed: float = 0
    mixed_rank: float = 0
    #: A piece on a card that it does not build on, and more for each rank of it.
    stray: float = 0
    stray_rank: float = 0
    #: More for a stray King, which only a space can take, and more again on a face-down card.
    king: float = 0
    king_cover: float = 0
    #: More again while it heads the last piece, and so holds up the whole column.
    king_on_top: float = 0
    #: For each rank of the card at the bottom of a column.
    base_rank: float = 0
    #: A gain, when that card is a King, which has no better place to be.
    base_king: float = 0
    #: Nothing builds on an Ace.
    ace_on_top: float = 0
    #: For each rank of the last card: a low one is likelier to have somewhere to go.
    top_rank: float = 0
    #: A gain, times the square of each piece's length.
    length: float = 0
    #: A gain, for each card of the last piece.
    last_length: float = 0
    #: The most that a column can cost for being hard to empty. The first obstacles cost most, so
    #: rubbish is best heaped on a column that is lost already. A stray is one obstacle.
    blocked: float = 0
    #: How many obstacles cost half of that.
    half_blocked: float = 1
    mixed_obstacle: float = 0
    face_down_obstacle: float = 0
    #: A gain, for finishing a run.
    run: int = 0
    #: A gain, for ending a line with no space, one, and so on. The last serves for any more.
    spaces: tuple[int, ...] = (0,)
    #: Gains where a line ends, for each rank of card that could be built on some column, for each
    #: that would take some column's last piece, and for each that has a build still in hand.
    rank_taken: int = 0
    rank_wanted: int = 0
    build_in_hand: int = 0

    @property
    def best_outlook(self) -> int:
        """No `outlook` is higher."""
        return (KING - ACE) * (self.rank_taken + self.rank_wanted + self.build_in_hand)

    def outlook(self, lows: int, highs: int) -> int:
        """How ready the table is for new cards, from the ranks at each end of its last pieces.

        Both are sets, in which bit n stands for rank n.
        """
        taken, movable = lows >> 1 & _BELOW_KING, highs & _BELOW_KING
        return (
            self.rank_taken * taken.bit_count()
            + self.rank_wanted * movable.bit_count()
            + self.build_in_hand * (taken & movable).bit_count()
        )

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
            cost += self.base_rank * rank - self.base_king * (rank == KING)
        squares = size * size
        for rank, size, is_built in pieces[1:]:
            squares += size * size
            if is_built:
                cost += self.mixed + self.mixed_rank * rank
                obstacles += self.mixed_obstacle
            else:
                cost += self.stray + self.stray_rank * rank + self.king * (rank == KING)
                obstacles += 1
        top = last_rank(rank, size)
        cost += self.top_rank * top + self.ace_on_top * (top == ACE)
        if rank == KING and (face_down or len(pieces) > 1):
            cost += self.king_on_top
        gain = self.length * squares + self.last_length * size
        return round(gain - cost - self.blocked * obstacles / (self.half_blocked + obstacles))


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
UNMIXED = Weights(
    column=118,
    face_down=118,
    any_face_down=16,
    cover=11,
    unknown=-58,
    stray=-2.6,
    stray_rank=2.8,
    king=65,
    king_cover=82,
    base_rank=1.5,
    ace_on_top=6.0,
    top_rank=1.4,
    length=4.1,
    blocked=160,
    face_down_obstacle=0.24,
    run=160,
    spaces=(0, 195, 195, 195),
)
#: For one suit, while a card can be turned up. What counts is to turn up many and keep going, so
#: a stray is left where it lies until moving it helps: every build uses up a place to build on.
DIGGING = Weights(
    column=345,
    face_down=155,
    any_face_down=80,
    unknown=-395,
    stray=-50,
    king_on_top=160,
    ace_on_top=65,
    run=145,
    spaces=(0, 390),
    rank_taken=42,
    build_in_hand=80,
)
#: For one suit, when only a deal is left. Spaces have to be filled, so what counts is columns that
#: will be easy to empty again, and many different ranks to play on.
BEFORE_A_DEAL = Weights(
    column=-180,
    face_down=135,
    any_face_down=55,
    stray=80,
    king=50,
    king_cover=185,
    king_on_top=185,
    base_king=25,
    ace_on_top=30,
    length=2.25,
    last_length=27,
    blocked=1210,
    half_blocked=4.25,
    face_down_obstacle=1,
    run=245,
    rank_taken=79,
    rank_wanted=40,
    build_in_hand=85,
)
