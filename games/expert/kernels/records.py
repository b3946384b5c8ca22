"""The structs that the compiled code works on.

A card is `16 * suit + rank`, so a build in suit is a difference of one, and a set of cards fits
the bits of one integer.
"""

from typing import Annotated, Any

import numpy as np

from games.compiling import many, one, record

from .features import (
    COLUMN_ROWS,
    CROSSING_FEATURES,
    MOST_COLUMN_FEATURES,
    TABLE_FEATURES,
    TABLE_ROWS,
)

COLUMNS, CARDS, RUN, ALL_RUNS = 10, 104, 13, 8
#: The first of the levels.
ONE_SUIT = 0
#: The widths of the network's layers: for a column, and then two for the table.
BROAD, WIDE, NARROW = 64, 32, 16
#: How many of a column's last stretches are set against the other columns.
NEAR = 3
#: The network's outputs: one orders the search, the other values a place to stop.
ORDER, STOP = 0, 1
#: At one suit, two pieces can trade their lower cards, and trade them back. Until the next deal
#: that changes nothing, so a loose search takes all such tables for one.
EXACT, LOOSE = 0, 1

MOST_NODES = 1 << 18
MOST_COLUMNS = 1 << 15
LONGEST_LINE = 250
FACE_DOWN, DEALS = 44, 5
#: Each line turns a card, deals or finishes a run.
MOST_LINES = FACE_DOWN + DEALS + ALL_RUNS
#: Nodes are of one kind if they have as many spaces, up to three, and both or neither turn a card.
KINDS = 8
#: In self-play, how many places to stop are compared at once.
RIVALS = 6
KEPT_COLUMNS = RIVALS * COLUMNS

NETWORK = np.dtype(
    [
        ("column_in", "f4", (COLUMN_ROWS, BROAD)),
        ("column_out", "f4", (BROAD, WIDE)),
        ("table_in", "f4", (TABLE_ROWS, WIDE)),
        ("second", "f4", (WIDE, NARROW)),
        ("second_bias", "f4", (1, NARROW)),
        ("output", "f4", (2, NARROW)),
        ("linear", "f4", (2, WIDE)),
    ],
    align=True,
)
WEIGHTS = NETWORK.itemsize // 4

#: All that a player can see. A column with cards face down and none face up is about to turn one.
VIEW = record(
    __file__,
    cards=("u1", CARDS),  # the face-up cards, one column after another
    sizes=("u1", COLUMNS),
    hidden=("u1", COLUMNS),
    # How many of each card are out of sight, and in sight, where the search began.
    unseen=("u1", 64),
    seen=("u1", 64),
    level="u1",
    deals="u1",
    runs="u1",
    finished="u1",  # of the runs, those finished since the search began
)

#: A column, worked out once for all the positions of a search that have it.
COLUMN = np.dtype(
    [
        ("key", "i8"),
        ("codes", "i8", 2),  # `EXACT` and `LOOSE`: a position's key is a sum of these
        # Sets of cards.
        ("near", "i8"),  # in the last stretch
        ("far", "i8"),  # in the last two
        ("links", "i8", 2),  # joined in suit to the next: in the last two stretches, and in all
        ("parents", "i8", NEAR),  # by stretch, those that its pieces would join
        ("tails", "i8", NEAR),  # and the last cards of those pieces
        # For each kind of node, 1 / sqrt(1 + n) when n such nodes with it have been expanded.
        ("novelty", "f4", KINDS),
        ("followed", "i4"),  # how often a move that left this column has asked for follow-ups
        # Sets of ranks.
        ("homes", "i2"),  # those that the stretches need to move to
        ("wanted", "i2"),  # the one that the last piece needs, unless it lies on a build
        ("parks", "i2"),  # those that the last stretch's other pieces need, to be moved apart
        ("lifted", "i2"),  # this column without its last piece, once that is known
        ("size", "u1"),
        ("hidden", "u1"),
        ("end", "u1"),
        ("piece", "u1"),
        ("stretches", "u1"),
        ("mixed", "u1"),
        ("needs", "u1", NEAR),  # by stretch, the card that its head would join
        ("offers", "u1", NEAR),  # and its last card
        ("cards", "u1", CARDS),
    ],
    align=True,
)

NODE = np.dtype(
    [
        ("keys", "i8", 2),
        ("parent", "i4"),
        ("order", "f4"),
        ("stop", "f4"),
        ("columns", "i2", COLUMNS),
        ("depth", "u1"),
        ("source", "u1"),
        ("target", "u1"),
        ("count", "u1"),
        ("runs", "u1"),
        ("spaces", "u1"),
        ("turning", "u1"),
        ("kind", "u1"),
        ("follow_ups", "u1"),  # moves left in which to win back a space
        ("parked", "u1"),  # the space that was filled
    ],
    align=True,
)

#: One search's memory. The vectors come first, where they are aligned to cache lines.
SEARCH = record(
    __file__,
    network=NETWORK,
    vectors=("f4", (MOST_COLUMNS, BROAD)),
    # The layers and features of the latest position, and the features of the first few columns.
    # Training reads them back.
    column_layer=("f4", (1, BROAD)),
    table_layer=("f4", (2, WIDE)),  # before and after rectifying
    second_layer=("f4", (1, NARROW)),
    broad_scratch=("f4", (1, BROAD)),
    wide_scratch=("f4", (1, WIDE)),
    column_slopes=("f4", (KEPT_COLUMNS, BROAD)),
    column_features=("u2", (KEPT_COLUMNS + 1, MOST_COLUMN_FEATURES)),
    column_feature_counts=("i8", KEPT_COLUMNS + 1),
    crossing_features=("u2", (COLUMNS, CROSSING_FEATURES)),
    table_features=("u2", TABLE_FEATURES),
    table=VIEW,
    # Counts that follow from the view.
    unseen_ranks=("i8", 16),
    seen_ranks=("i8", 16),
    missing=("i8", 4),
    unseen_bits=("i8", 4),  # sets of cards, one for each bit of how many are unseen
    tenth="f8",  # one unseen card, in tenths of them all
    due=("i8", 9),  # for so many unseen copies, from 0 for never to 5 for very soon
    imbalance="i8",
    liveliness="i8",
    # At one suit: every card is in sight; only a row is not, and it has no neighbouring ranks.
    is_winding_up="?",
    has_dead_row="?",
    columns=(COLUMN, MOST_COLUMNS),
    column_count="i8",
    column_slots=("i2", 2 * MOST_COLUMNS),
    column_mask="i8",
    nodes=(NODE, MOST_NODES),
    node_count="i8",
    node_slots=("i4", 2 * MOST_NODES),
    node_mask="i8",
    matching="i8",  # `EXACT` or `LOOSE`
    ending=("i8", RUN + 1),  # by rank, the set of columns that end in it or a lower one
    heap=("i8", MOST_NODES),
    heap_size="i8",
    #: The positions and columns of all searches so far, which measure their time without a clock.
    work="i8",
    #: In logits: how much better than turning a card a deal must look.
    patience="f8",
    #: In logits: what each move costs, beyond the little that it always does.
    thrift="f8",
    # The result: the best place to stop (or -1), its logit, and the moves to it. The first
    # `line_length` are to be played, and the rest can wait until a card has been seen.
    best="i8",
    value="f8",
    line=("u1", (LONGEST_LINE, 3)),
    line_length="i8",
    plan_length="i8",
    then_deal="?",
)

#: A game of self-play, hidden cards and all. The search is only ever given a view of it.
GAME = record(
    __file__,
    cards=("u1", (COLUMNS, CARDS)),
    sizes=("i8", COLUMNS),
    hidden=("i8", COLUMNS),
    deck=("u1", CARDS),
    dealt="i8",
    level="i8",
    runs="i8",
)

#: A position, and what one of the network's outputs should say of it.
SAMPLE = record(__file__, table=VIEW, output="u1", target="f4")

#: Places to stop from one search, and how good each proved with the same cards to come.
TRIAL = record(__file__, tables=(VIEW, RIVALS), chances=("f4", RIVALS), count="i8")

#: How such play ends: about to deal, with the game all but won, or with the game over.
DEALING, ENOUGH, OVER = range(3)
#: Self-play from one deal to the next: how to play, and what there is to learn from it.
LESSON = record(
    __file__,
    positions="i8",
    compares="?",  # whether there are trials
    enough="f8",  # play ends at a logit above this
    samples=(SAMPLE, 2 * MOST_LINES),
    sample_count="i8",
    trials=(TRIAL, 2 * MOST_LINES),
    trial_count="i8",
    outcome="i8",
)

#: A place to stop, with its logit and the moves that would be played toward it.
OPTION = record(
    __file__,
    table=VIEW,
    key="i8",  # the same for options that would be played alike
    value="f8",
    line=("u1", (LONGEST_LINE, 3)),
    line_length="i8",
    plan_length="i8",
    then_deal="?",
)

Network = Annotated[Any, one(NETWORK)]
Column = Annotated[Any, one(COLUMN)]
Node = Annotated[Any, one(NODE)]
Line = Annotated[Any, one(OPTION).typeof("line")]
View = Annotated[Any, one(VIEW)]
Search = Annotated[Any, one(SEARCH)]
Game = Annotated[Any, one(GAME)]
Samples = Annotated[Any, many(SAMPLE)]
Trials = Annotated[Any, many(TRIAL)]
# Python passes a struct as an array of one: Numba takes milliseconds to unbox a large one alone.
Networks = Annotated[Any, many(NETWORK)]
Searches = Annotated[Any, many(SEARCH)]
Games = Annotated[Any, many(GAME)]
Lessons = Annotated[Any, many(LESSON)]
Options = Annotated[Any, many(OPTION)]


def allocate(dtype: np.dtype[np.void]) -> tuple[Any, Any]:
    """An array of one zeroed struct, on a cache line, and a flat view of the network in it."""
    memory = np.zeros(dtype.itemsize + 64, np.uint8)
    memory = memory[-memory.ctypes.data % 64 :][: dtype.itemsize]
    return memory.view(dtype), memory[: NETWORK.itemsize].view(np.float32)
