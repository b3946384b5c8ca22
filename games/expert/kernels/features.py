"""What the network is told: blocks of one-hot features, each feature a row of weights.

A *piece* is a run in one suit, which moves as one. A *stretch* is pieces that descend without a
gap, in any suits. A piece's *head* is its highest card, its *home* is the rank above that, and its
*cover* is how many stretches lie over its own. A count beyond a block's shape falls in the last
place.
"""

from math import prod


class _Rows:
    def __init__(self) -> None:
        self.count = 0

    def block(self, *shape: int) -> tuple[int, ...]:
        first = self.count
        self.count += prod(shape)
        return (first, *shape)


#: What a piece lies on.
ON_NOTHING, ON_HIDDEN, ON_BUILD, ON_HIGHER, ON_EQUAL, ON_LOWER = range(6)

_column = _Rows()
STAGE = _column.block(3, 6)  # level, deals left
HIDDEN = _column.block(6, 2, 3)  # face-down cards, any face up, deals left (none, 1-2, more)
PIECES = _column.block(12, 2)  # pieces, any face down
STRETCHES = _column.block(7, 6)  # stretches, face-down cards
LANDING = _column.block(6, 6, 3)  # how soon its last piece's next card and home are due; deals left
# One of each of these for every piece.
LIES = _column.block(3, 6)  # level, what it lies on
GAP = _column.block(8, 2, 3)  # ranks up to the card it lies on, from -3; in one suit; cover
LENGTH = _column.block(12, 6)  # length, what it lies on
DEPTH = _column.block(5, 4, 6)  # pieces over it, cover, what it lies on
HEAD = _column.block(13, 6, 2)  # head's rank, what it lies on, covered
SUIT = _column.block(12, 4, 3)  # length, ranks of its suit not in sight, cover
SPAN = _column.block(13, 12)  # head's rank, length
PARENT = _column.block(5, 5, 2, 2)  # the card it would join: unseen, seen; on a build, covered
TWINS = _column.block(4, 5, 2)  # copies of its last card in sight, of the next unseen; covered
# One of each of these for every stretch.
TAIL = _column.block(13, 4)  # last rank, cover
SHAPE = _column.block(4, 12, 3)  # pieces, cards, cover
BURIES = _column.block(4, 5, 4, 2)  # A, 2 to J, Q or K; stretches, face-down cards under; covered
DUE = _column.block(6, 6, 2, 2)  # how soon the rank below and its home are due; covered, any deals
HOMES = _column.block(5, 7, 2)  # its home: unseen, surplus in sight; covered
BLOCKS = _column.block(3, 5, 3)  # its home: under it, elsewhere in sight; cover
# These depend on the other columns, and so are worked out for each table.
NEEDS = _column.block(5, 5, 5)  # for each of the last three stretches, how near a home is
OFFERS = _column.block(4, 4, 4, 2)  # how much each is wanted as a home; the last rank shows twice
TIDYING = _column.block(4, 2, 3, 3, 3)  # spaces, playing on, pieces with no home, joins, next joins
# In their place for a column about to turn a card, by the tenths of the unseen cards that:
TURN_FITS = _column.block(10, 4, 2)  # have a home; face-down cards, a space
TURN_HELPS = _column.block(10, 4)  # are a home; face-down cards
TURN_LATER = _column.block(10, 3, 3)  # have a home in a last stretch; face-down cards, spaces
COLUMN_ROWS = _column.count

_table = _Rows()
FREE = _table.block(5)  # spaces
SPACES = _table.block(3, 6, 5)  # level, deals left, spaces
RUNS = _table.block(8, 6)  # runs, deals left
TURNING = _table.block(5, 4, 2)  # cards about to turn, spaces, any deals left
FINISHED = _table.block(3, 3)  # runs finished in this line, level
ALL_HIDDEN = _table.block(16, 6)  # face-down cards in threes, deals left
LEVEL_HIDDEN = _table.block(3, 45)  # level, face-down cards
VARIETY = _table.block(11, 2)  # exposed ranks, playing on
BUILDS = _table.block(5, 2, 2)  # builds in hand, playing on, a space
JOINS = _table.block(3, 7, 3)  # joins in suit in hand, joins within last stretches, spaces
LATER_JOINS = _table.block(7, 7, 3)  # joins in suit under one stretch, under two; deals left
BALANCE = _table.block(16, 2)  # cards in sight that outnumber the rank above, any deals left
LIVELY = _table.block(12, 3, 2)  # moves to expect among ten unseen cards; deals left, playing on
# By the cards about to turn, and the share of the unseen cards that:
FITS = _table.block(10, 3, 2)  # have a home, in tenths; a space
HELPS = _table.block(10, 3)  # are a home, in tenths
USEFUL = _table.block(11, 3, 2)  # do either, in tenths; a space
CHAINS = _table.block(8, 3, 2)  # do both, in twentieths; a space
TWICE = _table.block(6, 3)  # have two homes, in tenths
SUITED = _table.block(10, 3, 2)  # have a home in suit, in twentieths; a space
JOINING = _table.block(10, 3, 2)  # a last stretch's pieces would join, in twentieths; a space
# One of each for every suit.
REACH = _table.block(7, 5, 3)  # ranks not in a last stretch, nor in the last two; spaces
LINKS = _table.block(8, 6, 3)  # joins not made in the last two stretches, nor in any; ranks unseen
# One for every column: its stretches, those with no home, face-down cards, spaces, whether a
# stretch has several pieces, and playing on.
DIGGING = _table.block(5, 4, 3, 3, 2, 2)
TABLE_ROWS = _table.count

TABLE_FEATURES = 20 + 2 * 4 + 10
CROSSING_FEATURES = 3
MOST_COLUMN_FEATURES = 5 + 15 * 104
