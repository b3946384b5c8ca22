"""What the network is told: blocks of one-hot features, each feature a row of weights.

A *piece* is a run in one suit, which moves as one. A *stretch* is pieces that descend without a
gap, in any suits. A piece's *head* is its highest card, and its *cover* is how many stretches lie
over its own. A count beyond a block's shape falls in the last place.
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
# One of each of these for every piece.
LIES = _column.block(3, 6)  # level, what it lies on
LENGTH = _column.block(12, 6)  # length, what it lies on
DEPTH = _column.block(5, 4, 6)  # pieces over it, cover, what it lies on
HEAD = _column.block(13, 6, 2)  # head's rank, what it lies on, covered
SUIT = _column.block(12, 4, 3)  # length, ranks of its suit not in sight, cover
SPAN = _column.block(13, 12)  # head's rank, length
PARENT = _column.block(3, 3, 2, 2)  # the card it would join: unseen, seen; on a build, covered
# One of each of these for every stretch.
HOMES = _column.block(5, 7, 2)  # the rank above its head: unseen, surplus in sight; covered
TAIL = _column.block(13, 4)  # last rank, cover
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
FITS = _table.block(10, 3, 2)  # tenths of unseen cards with a home, cards about to turn, a space
HELPS = _table.block(10, 3)  # tenths of unseen cards that are a home, cards about to turn
BUILDS = _table.block(5, 2, 2)  # builds in hand, playing on, a space
JOINS = _table.block(3, 7, 3)  # joins in suit in hand, joins within last stretches, spaces
BALANCE = _table.block(16, 2)  # cards in sight that outnumber the rank above, any deals left
# One for every suit.
REACH = _table.block(7, 5, 3)  # ranks not in a last stretch, nor in the last two; spaces
# One for every column: its stretches, those with no home, face-down cards, spaces, whether a
# stretch has several pieces, and playing on.
DIGGING = _table.block(5, 4, 3, 3, 2, 2)
TABLE_ROWS = _table.count

TABLE_FEATURES = 13 + 4 + 10
MOST_COLUMN_FEATURES = 4 + 9 * 104
