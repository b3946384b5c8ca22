"""The features that depend on several columns, which a search works out for every table."""

from games.compiling import compiled, wide

from . import features as f
from .intrinsics import feature, popcount
from .records import COLUMNS, RUN, Node, Search

_RANKS = 0x3FFE
#: Times a set of ranks, this is the set of their cards.
_SUITS = 0x1_0001_0001_0001


@compiled
def _ranks(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0x7FFF


@compiled
def _tenths(search: Search, cards: int) -> float:
    """How many of ten unseen cards are in a set."""
    count = 0
    for bit in range(4):
        count += popcount(cards & search.unseen_bits[bit]) << bit
    return float(count * search.tenth)


@compiled
def _grade(card: int, cards: int, ranks: int) -> int:
    """How many of these hold a card: a set of cards, and sets of ranks in place of the suits."""
    return (cards >> (card & 63) & 1) + wide(popcount(ranks >> (card & 15) & _SUITS))


@compiled
def _describe_suits(search: Search, node: Node) -> None:
    near = far = near_links = links = 0
    for i in range(COLUMNS):
        column = search.columns[node.columns[i]]
        near |= column.near
        far |= column.far
        near_links |= column.links[0]
        links |= column.links[1]
    rows = search.table_features
    for suit in range(4):
        not_near = RUN - popcount((near >> 16 * suit) & _RANKS)
        not_far = RUN - popcount((far >> 16 * suit) & _RANKS)
        rows[20 + suit] = feature(f.REACH, (not_near, not_far, node.spaces))
        not_near = RUN - 1 - popcount((near_links >> 16 * suit) & _RANKS)
        not_far = RUN - 1 - popcount((links >> 16 * suit) & _RANKS)
        rows[24 + suit] = feature(f.LINKS, (not_near, not_far, search.missing[suit]))


@compiled
def describe_table(search: Search, node: Node) -> None:
    """Set the search's table and crossing features, and the node's spaces and cards to turn."""
    view, rows = search.table, search.table_features
    # Sets of ranks, and then of cards. Those named `next` are one stretch down, and `last` two.
    exposed = twice = wanted = needed = 0
    ends = heads = near = parents = next_parents = tails = next_tails = last_tails = 0
    spaces = turning = hidden = 0
    for i in range(COLUMNS):
        column = search.columns[node.columns[i]]
        end = wide(column.end)
        rank = (1 << (end & 15)) & _RANKS
        twice |= exposed & rank
        exposed |= rank
        wanted |= column.wanted & _RANKS
        needed |= 1 << (wide(column.needs[0]) & 15)
        ends |= 1 << end
        heads |= 1 << (end + wide(column.piece))
        near |= column.near
        parents |= column.parents[0]
        next_parents |= column.parents[1]
        tails |= column.tails[0]
        next_tails |= column.tails[1]
        last_tails |= column.tails[2]
        hidden += wide(column.hidden)
        spaces += (end == 0) & (column.hidden == 0)
        turning += (end == 0) & (column.hidden != 0)
    node.spaces, node.turning, node.kind = spaces, turning, min(spaces, 3) + 4 * (turning > 0)

    deals, finished = view.deals, wide(node.runs) - wide(view.runs) + wide(view.finished)
    playing_on = (turning > 0) | (deals == 0)
    next_joins = popcount(parents & next_tails) + popcount(next_parents & tails)
    last_joins = popcount(next_parents & next_tails) + popcount(parents & last_tails)
    rows[0] = feature(f.FREE, (spaces,))
    rows[1] = feature(f.SPACES, (view.level, deals, spaces))
    rows[2] = feature(f.RUNS, (node.runs, deals))
    rows[3] = feature(f.TURNING, (turning, spaces, deals))
    rows[4] = feature(f.FINISHED, (finished, view.level))
    rows[5] = feature(f.ALL_HIDDEN, ((hidden - turning + 2) // 3, deals))
    rows[6] = feature(f.LEVEL_HIDDEN, (view.level, hidden - turning))
    rows[7] = feature(f.VARIETY, (popcount(exposed), playing_on))
    rows[8] = feature(f.BUILDS, (popcount(wanted & exposed), playing_on, spaces))
    rows[9] = feature(f.JOINS, (popcount(heads & ends & ~1), popcount(parents & tails), spaces))
    rows[10] = feature(f.LATER_JOINS, (next_joins, last_joins, deals))
    rows[11] = feature(f.BALANCE, (search.imbalance, deals))
    rows[12] = feature(f.LIVELY, (search.liveliness, deals, playing_on))

    fitting, helping = (exposed >> 1) * _SUITS, wanted * _SUITS
    fits, helps = int(_tenths(search, fitting)), int(_tenths(search, helping))
    rows[13] = feature(f.FITS, (fits, turning, spaces))
    rows[14] = feature(f.HELPS, (helps, turning))
    rows[15] = feature(f.USEFUL, (int(_tenths(search, fitting | helping)), turning, spaces))
    rows[16] = feature(f.CHAINS, (int(2 * _tenths(search, fitting & helping)), turning, spaces))
    rows[17] = feature(f.TWICE, (int(_tenths(search, (twice >> 1) * _SUITS)), turning))
    rows[18] = feature(f.SUITED, (int(2 * _tenths(search, ends >> 1)), turning, spaces))
    rows[19] = feature(f.JOINING, (int(2 * _tenths(search, parents)), turning, spaces))
    _describe_suits(search, node)

    # A stretch that is not there needs card 0, which counts as in hand, and offers nothing.
    soon, in_hand = _ranks(tails | next_tails) | 1, ends | 1
    homes = exposed | 1 | soon << 16 | (soon | _ranks(last_tails)) << 32
    seeking = needed & ~1 | _ranks(parents | next_parents) << 16
    for i in range(COLUMNS):
        column, crossing = search.columns[node.columns[i]], search.crossing_features[i]
        rank, needs, offers = wide(column.end) & 15, column.needs, column.offers
        lacking = popcount(column.homes & ~(twice | (exposed & ~(1 << rank))))
        rows[28 + i] = feature(
            f.DIGGING, (column.stretches, lacking, column.hidden, spaces, column.mixed, playing_on)
        )
        if column.hidden and not column.size:
            fits_soon = int(_tenths(search, (_ranks(near) >> 1) * _SUITS))
            crossing[0] = feature(f.TURN_FITS, (fits, column.hidden - 1, spaces))
            crossing[1] = feature(f.TURN_HELPS, (helps, column.hidden - 1))
            crossing[2] = feature(f.TURN_LATER, (fits_soon, column.hidden - 1, spaces))
            continue
        first, second = _grade(needs[0], in_hand, homes), _grade(needs[1], in_hand, homes)
        crossing[0] = feature(f.NEEDS, (first, second, _grade(needs[2], in_hand, homes)))
        first, second = _grade(offers[0], parents, seeking), _grade(offers[1], parents, seeking)
        third = _grade(offers[2], parents, seeking)
        crossing[1] = feature(f.OFFERS, (first, second, third, twice >> rank & 1))
        stuck, joins = popcount(column.parks & ~exposed), popcount(column.parents[0] & tails)
        later = popcount(column.parents[1] & (tails | next_tails))
        crossing[2] = feature(f.TIDYING, (spaces, playing_on, stuck, joins, later))
