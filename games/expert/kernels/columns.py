"""What a search works out once: the counts of its cards, and all that a column shows by itself."""

from games.compiling import compiled, wide

from . import features as f
from .intrinsics import add, feature, load, store
from .records import COLUMNS, KEPT_COLUMNS, NEAR, ONE_SUIT, RUN, Column, Search


@compiled
def count_cards(search: Search) -> None:
    """These counts hold for a whole search, in which no card is shown."""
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
    search.imbalance = neighbours = 0
    for rank in range(1, RUN):
        search.imbalance += max(0, search.seen_ranks[rank] - search.seen_ranks[rank + 1])
        neighbours += search.unseen_ranks[rank] * search.unseen_ranks[rank + 1]
    search.is_winding_up = view.level == ONE_SUIT and unseen == 0
    knows_the_row = view.level == ONE_SUIT and unseen == COLUMNS and view.deals == 1
    search.has_dead_row = knows_the_row and neighbours == 0
    search.liveliness = 90 * neighbours // max(unseen * (unseen - 1), 1)
    search.tenth = 10 / max(unseen, 1)
    for copies in range(9):
        search.due[copies] = copies and min(1 + 24 * copies // max(unseen, 1), 5)
    for bit in range(4):
        search.unseen_bits[bit] = 0
        for card in range(64):
            search.unseen_bits[bit] |= (wide(view.unseen[card]) >> bit & 1) << card


@compiled
def _note(search: Search, slot: int, row: int) -> None:
    search.column_features[slot, search.column_feature_counts[slot]] = row
    search.column_feature_counts[slot] += 1


@compiled
def _describe_piece(
    search: Search, slot: int, column: Column, first: int, last: int, over: int, cover: int
) -> bool:
    """`over` is how many pieces lie on it. Returns whether it lies on a build."""
    view, cards = search.table, column.cards
    head, tail, length = wide(cards[first]), wide(cards[last]), last - first + 1
    rank, lies = head & 15, f.ON_HIDDEN if column.hidden else f.ON_NOTHING
    if first:
        gap, in_suit = (wide(cards[first - 1]) & 15) - rank, cards[first - 1] >> 4 == head >> 4
        lies = f.ON_BUILD + (gap != 1) + (gap <= 0) + (gap < 0)
        if gap != 1:
            _note(search, slot, feature(f.GAP, (max(gap + 3, 0), in_suit, cover)))
    built, unseen, seen = lies == f.ON_BUILD, view.unseen[head + 1], view.seen[head + 1]
    _note(search, slot, feature(f.LIES, (view.level, lies)))
    _note(search, slot, feature(f.LENGTH, (length - 1, lies)))
    _note(search, slot, feature(f.DEPTH, (over, cover, lies)))
    _note(search, slot, feature(f.HEAD, (rank - 1, lies, cover)))
    _note(search, slot, feature(f.SUIT, (length - 1, search.missing[head >> 4], cover)))
    _note(search, slot, feature(f.SPAN, (rank - 1, length - 1)))
    _note(search, slot, feature(f.PARENT, (unseen, seen, built, cover)))
    _note(search, slot, feature(f.TWINS, (view.seen[tail] - 1, view.unseen[tail - 1], cover)))

    if over == 0:
        column.end, column.piece, column.wanted = tail, length, 0 if built else 2 << rank
    column.links[1] |= (2 << head) - (2 << tail)
    if cover < NEAR:
        column.parents[cover] |= 2 << head
        column.tails[cover] |= 1 << tail
    if cover < 2:
        column.far |= (2 << head) - (1 << tail)
        column.links[0] = column.links[1]
    if cover == 0:
        column.near = column.far
        column.parks |= built << (rank + 1)
    column.mixed |= built
    return built


@compiled
def _describe_stretch(
    search: Search, slot: int, column: Column, first: int, last: int, pieces: int, cover: int
) -> None:
    cards, deals = column.cards, search.table.deals
    rank, lowest = wide(cards[first]) & 15, wide(cards[last]) & 15
    below, above = search.unseen_ranks[lowest - 1], search.unseen_ranks[rank + 1]
    kind, under = (rank > 1) + max(rank - 11, 0), wide(column.stretches) - cover - 1
    _note(search, slot, feature(f.TAIL, (lowest - 1, cover)))
    _note(search, slot, feature(f.SHAPE, (pieces - 1, last - first, cover)))
    _note(search, slot, feature(f.BURIES, (kind, under, column.hidden, cover)))
    _note(search, slot, feature(f.DUE, (search.due[below], search.due[above], cover, deals)))
    if rank < RUN:
        homes, blocked = search.seen_ranks[rank + 1], 0
        for i in range(first):
            blocked += cards[i] & 15 == rank + 1
        surplus = max(0, 3 + homes - search.seen_ranks[rank])
        _note(search, slot, feature(f.HOMES, (above, surplus, cover)))
        _note(search, slot, feature(f.BLOCKS, (blocked, homes - blocked, cover)))
    if cover < NEAR:
        column.needs[cover], column.offers[cover] = cards[first] + 1, cards[last]
    column.homes |= 2 << rank


@compiled
def describe_column(search: Search, index: int) -> None:
    """Fill in all that follows from a new column's cards, its vector included."""
    view, column, slot = search.table, search.columns[index], min(index, KEPT_COLUMNS)
    cards, size, hidden = column.cards, wide(column.size), wide(column.hidden)
    for i in range(NEAR):
        column.parents[i] = column.tails[i] = column.needs[i] = column.offers[i] = 0
    column.near = column.far = column.links[0] = column.links[1] = column.homes = column.parks = 0
    column.end = column.piece = column.wanted = column.mixed = column.stretches = 0
    search.column_feature_counts[slot] = 0
    for i in range(size):
        column.stretches += i == 0 or cards[i - 1] & 15 != (cards[i] & 15) + 1

    last = stretch_last = size - 1
    pieces = covering = cover = 0
    while last >= 0:
        first = last
        while first and cards[first - 1] == cards[first] + 1:
            first -= 1
        is_built = _describe_piece(search, slot, column, first, last, pieces, cover)
        pieces, last = pieces + 1, first - 1
        if not is_built:
            _describe_stretch(search, slot, column, first, stretch_last, pieces - covering, cover)
            cover, covering, stretch_last = cover + 1, pieces, last

    end = wide(column.end)
    next_due = search.due[view.unseen[end - 1] if end else 0]
    home_due = search.due[search.unseen_ranks[(end & 15) + wide(column.piece)]]
    _note(search, slot, feature(f.STAGE, (view.level, view.deals)))
    _note(search, slot, feature(f.HIDDEN, (hidden, size, (wide(view.deals) + 1) >> 1)))
    _note(search, slot, feature(f.PIECES, (pieces, hidden)))
    _note(search, slot, feature(f.STRETCHES, (cover, hidden)))
    _note(search, slot, feature(f.LANDING, (next_due, home_due, view.deals)))

    weights, rows = search.network.column_in, search.column_features[slot]
    total = load(weights, rows[0])
    for i in range(1, search.column_feature_counts[slot]):
        total = add(total, load(weights, rows[i]))
    store(search.vectors, index, total)
