"""The network's forward pass: a vector for each column, and two logits for a table of them."""

from games.compiling import compiled, wide

from . import features as f
from .intrinsics import add, dot, feature, load, popcount, scale, store, where_positive
from .records import COLUMNS, ORDER, RUN, STOP, WIDE, Search

_RANKS = 0x3FFE


@compiled
def count_cards(search: Search) -> None:
    """Work out the counts that hold for a whole search, in which no card is shown."""
    view = search.table
    unseen = 0
    for suit in range(4):
        search.missing[suit] = 0
    for rank in range(1, RUN + 1):
        search.unseen_ranks[rank] = search.seen_ranks[rank] = 0
        for suit in range(4):
            search.unseen_ranks[rank] += view.unseen[16 * suit + rank]
            search.seen_ranks[rank] += view.seen[16 * suit + rank]
            search.missing[suit] += view.seen[16 * suit + rank] == 0
        unseen += search.unseen_ranks[rank]
    search.imbalance = 0
    for rank in range(1, RUN):
        search.imbalance += max(0, search.seen_ranks[rank] - search.seen_ranks[rank + 1])
    for half in range(2):
        for bit in range(7):
            share = 10 * search.unseen_ranks[7 * half + bit] / max(unseen, 1)
            for ranks in range(1 << bit):
                search.tenths[half, ranks + (1 << bit)] = search.tenths[half, ranks] + share


@compiled
def describe_column(search: Search, index: int) -> None:
    """Fill in all that follows from a new column's cards, its vector included."""
    view, network, column = search.table, search.network, search.columns[index]
    slot = min(index, COLUMNS)
    rows, cards = search.column_features[slot], column.cards
    size, hidden = wide(column.size), wide(column.hidden)
    near = far = parents = tails = homes = pieces = cover = 0
    column.end = column.piece = column.wanted = column.mixed = 0
    count, last, starts_stretch = 4, size - 1, True
    while last >= 0:
        first = last
        while first and cards[first - 1] == cards[first] + 1:
            first -= 1
        head, tail, length = wide(cards[first]), wide(cards[last]), last - first + 1
        rank = head & 15
        if first == 0:
            lies = f.ON_HIDDEN if hidden else f.ON_NOTHING
        else:
            gap = (wide(cards[first - 1]) & 15) - rank
            lies = f.ON_BUILD + (gap != 1) + (gap <= 0) + (gap < 0)
        built = lies == f.ON_BUILD
        rows[count] = feature(f.LENGTH, (length - 1, lies))
        rows[count + 1] = feature(f.DEPTH, (pieces, cover, lies))
        rows[count + 2] = feature(f.HEAD, (rank - 1, lies, cover))
        rows[count + 3] = feature(f.SUIT, (length - 1, search.missing[head >> 4], cover))
        rows[count + 4] = feature(f.SPAN, (rank - 1, length - 1))
        rows[count + 5] = feature(
            f.PARENT, (view.unseen[head + 1], view.seen[head + 1], built, cover)
        )
        rows[count + 6] = feature(f.LIES, (view.level, lies))
        count += 7
        if starts_stretch:
            rows[count] = feature(f.TAIL, ((tail & 15) - 1, cover))
            count += 1
        if not built and rank < RUN:
            surplus = max(0, 3 + search.seen_ranks[rank + 1] - search.seen_ranks[rank])
            rows[count] = feature(f.HOMES, (search.unseen_ranks[rank + 1], surplus, cover))
            count += 1

        if pieces == 0:
            column.end, column.piece = tail, length
            column.wanted = 0 if built else 2 << rank
        if cover < 2:
            far |= (2 << head) - (1 << tail)
        if cover == 0:
            near = far
            parents |= 2 << head
            tails |= 1 << tail
        if built:
            column.mixed = 1
        else:
            homes |= 2 << rank
            cover += 1
        pieces += 1
        last, starts_stretch = first - 1, not built

    column.near, column.far, column.parents, column.tails = near, far, parents, tails
    column.homes, column.stretches = homes, cover
    rows[0] = feature(f.STAGE, (view.level, view.deals))
    rows[1] = feature(f.HIDDEN, (hidden, size, (wide(view.deals) + 1) >> 1))
    rows[2] = feature(f.PIECES, (pieces, hidden))
    rows[3] = feature(f.STRETCHES, (cover, hidden))
    search.column_feature_counts[slot] = count

    total = load(network.column_in, rows[0])
    for i in range(1, count):
        total = add(total, load(network.column_in, rows[i]))
    store(search.column_layer, slot, where_positive(total, total))
    layer = search.column_layer[slot]
    total = scale(load(network.column_out, 0), layer[0])
    for i in range(1, WIDE):
        total = add(total, scale(load(network.column_out, i), layer[i]))
    store(search.vectors, index, total)


@compiled
def evaluate(search: Search, index: int) -> None:
    """Fill in a node's two logits, and its counts of spaces and of cards about to turn."""
    view, network, node = search.table, search.network, search.nodes[index]
    rows = search.table_features
    exposed = twice = wanted = near = far = parents = tails = ends = heads = 0
    spaces = turning = hidden = 0
    for i in range(COLUMNS):
        column = search.columns[node.columns[i]]
        end = wide(column.end)
        rank = (1 << (end & 15)) & _RANKS
        twice |= exposed & rank
        exposed |= rank
        ends |= 1 << end
        heads |= 1 << (end + wide(column.piece))
        wanted |= column.wanted
        near |= column.near
        far |= column.far
        parents |= column.parents
        tails |= column.tails
        hidden += wide(column.hidden)
        spaces += (end == 0) & (column.hidden == 0)
        turning += (end == 0) & (column.hidden != 0)
    node.spaces, node.turning, node.kind = spaces, turning, min(spaces, 3) + 4 * (turning > 0)

    deals, finished = view.deals, wide(node.runs) - wide(view.runs) + wide(view.finished)
    playing_on = (turning > 0) | (deals == 0)
    fit, wanted = (exposed >> 1) & _RANKS, wanted & _RANKS
    fits = search.tenths[0, fit & 127] + search.tenths[1, fit >> 7]
    helps = search.tenths[0, wanted & 127] + search.tenths[1, wanted >> 7]
    rows[0] = feature(f.SPACES, (view.level, deals, spaces))
    rows[1] = feature(f.RUNS, (node.runs, deals))
    rows[2] = feature(f.TURNING, (turning, spaces, deals))
    rows[3] = feature(f.FINISHED, (finished, view.level))
    rows[4] = feature(f.ALL_HIDDEN, ((hidden - turning + 2) // 3, deals))
    rows[5] = feature(f.VARIETY, (popcount(exposed), playing_on))
    rows[6] = feature(f.FITS, (int(fits), turning, spaces))
    rows[7] = feature(f.HELPS, (int(helps), turning))
    rows[8] = feature(f.BUILDS, (popcount(wanted & exposed), playing_on, spaces))
    rows[9] = feature(f.JOINS, (popcount(heads & ends & ~1), popcount(parents & tails), spaces))
    rows[10] = feature(f.BALANCE, (search.imbalance, deals))
    rows[11] = feature(f.FREE, (spaces,))
    rows[12] = feature(f.LEVEL_HIDDEN, (view.level, hidden - turning))
    for suit in range(4):
        not_near = RUN - popcount((near >> 16 * suit) & _RANKS)
        not_far = RUN - popcount((far >> 16 * suit) & _RANKS)
        rows[13 + suit] = feature(f.REACH, (not_near, not_far, spaces))
    for i in range(COLUMNS):
        column = search.columns[node.columns[i]]
        elsewhere = twice | (exposed & ~(1 << (wide(column.end) & 15)))
        lacking = popcount(column.homes & ~elsewhere)
        rows[17 + i] = feature(
            f.DIGGING, (column.stretches, lacking, column.hidden, spaces, column.mixed, playing_on)
        )

    total = load(network.table_in, rows[0])
    for i in range(1, f.TABLE_FEATURES):
        total = add(total, load(network.table_in, rows[i]))
    for i in range(COLUMNS):
        total = add(total, load(search.vectors, node.columns[i]))
    store(search.table_layer, 0, total)
    store(search.table_layer, 1, where_positive(total, total))
    order = dot(total, load(network.linear, ORDER))
    stop = dot(total, load(network.linear, STOP))

    # Two sums, so that each multiplication need not wait for the one before.
    layer = search.table_layer[1]
    even = load(network.second_bias, 0)
    odd = scale(even, 0)
    for i in range(WIDE // 2):
        even = add(even, scale(load(network.second, 2 * i), layer[2 * i]))
        odd = add(odd, scale(load(network.second, 2 * i + 1), layer[2 * i + 1]))
    second = add(even, odd)
    second = where_positive(second, second)
    store(search.second_layer, 0, second)
    node.order = order + dot(second, load(network.output, ORDER))
    node.stop = stop + dot(second, load(network.output, STOP))
