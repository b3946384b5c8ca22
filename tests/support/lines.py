"""Real games on shuffled deals: the seed of each deck, and its plays.

They are written out because finding one again takes hundreds of searches.
"""

ONE_SUIT_WIN = (
    0,
    """
    t4>t9>1 t7>t1>1 t4>t1>1 t2>t1>1 t7>t1>1 t6>t2>1 t6>t7>1 t1>t7>5 t5>t0>1 t5>t8>1 t6>t8>1
    t5>t8>1 t6>t0>1 t6>t2>1 t4>t2>1 t9>t4>2 t4>t6>3 t7>t6>6 t2>t6>2 t0>t6>2 t7>t6>1 t5>t7>1
    t5>t4>1 t6>t4>1 t7>t5>2 t8>t6>4 t8>t4>1 t5>t4>2 t8>t5>1 deal t5>t1>2 t9>t6>1 t7>t3>1 t1>t6>3
    t8>t6>1 t2>t7>1 t2>t5>2 t2>t6>1 t5>t6>2 t2>t5>1 t2>t6>1 t8>t6>1 t8>t2>1 t9>t8>1 t9>t7>1
    t8>t7>1 t9>t8>1 t8>t9>1 t1>t8>1 t1>t9>1 deal t1>t2>1 t5>t4>1 t0>t9>1 t0>t3>1 t0>t4>1 t1>t0>1
    t1>t7>1 t3>t4>2 t6>t9>1 t7>t6>2 t8>t6>1 deal t5>t4>1 t5>t8>1 t0>t2>1 t1>t0>1 t7>t0>1 t0>t5>4
    t5>t0>4 t0>t5>5 t0>t3>1 t0>t9>1 t0>t5>1 t9>t5>2 t8>t0>2 deal t7>t0>5 t3>t2>1 t4>t2>1 t8>t2>1
    t8>t0>1 t3>t5>2 t3>t6>2 t4>t6>2 t1>t3>1 t3>t7>2 t3>t5>1 t3>t8>1 deal t0>t3>1 t8>t5>1 t6>t5>1
    t5>t6>3 t0>t6>5 t5>t0>4 t5>t9>8 t7>t9>1 t6>t0>1 t7>t6>2 t4>t6>1 t1>t5>1 t1>t2>1 t3>t2>2
    t3>t1>1 t3>t8>1 t3>t1>1 t6>t1>8 t1>t2>9 t4>t8>5 t4>t9>1 t8>t4>7 t9>t2>9 t2>t1>2 t2>t9>2
    t2>t5>2 t1>t5>3 t0>t5>7 t9>t0>4 t9>t0>1 t9>t0>6
    """,
)

#: It ends with one legal move, which leads nowhere.
FOUR_SUIT_DEAD_END = (
    14,
    """
    t6>t0>1 t7>t0>1 t7>t4>1 t1>t0>1 t1>t6>1 t5>t1>1 t3>t6>1 t3>t4>1 t3>t9>1 t7>t5>1 t8>t3>1
    t4>t2>3 t4>t7>1 t1>t4>2 t1>t3>1 t5>t1>2 t5>t3>1 t5>t2>1 t9>t4>2 t9>t5>1 t4>t9>2 t1>t2>3
    t1>t8>1 t3>t8>3 t8>t1>5 t8>t1>1 t4>t1>3 t5>t9>2 t8>t5>1 t6>t8>3 t8>t6>4 t3>t8>1 deal t9>t3>1
    t9>t0>2 t0>t1>3 deal t9>t2>1 t8>t2>1 t3>t4>1 t6>t3>1 t5>t7>1 deal t4>t5>1 t6>t5>1 t2>t1>1
    t0>t1>1 t9>t2>1 t9>t1>3 t9>t4>1 t3>t1>1 t7>t4>1 t7>t4>1 t0>t1>1 t3>t0>1 t5>t3>3 t7>t8>1
    t4>t7>2 t8>t4>1 deal t9>t5>1 t1>t3>1 t2>t9>1 t2>t3>1 t7>t3>1 t4>t2>1 t6>t3>1 t6>t5>1 t0>t6>1
    t2>t0>1 t8>t5>1 t6>t0>5 t6>t2>1 t1>t4>1 t1>t0>1 t1>t3>3 t1>t5>4 deal t5>t0>1 t4>t1>1
    """,
)
