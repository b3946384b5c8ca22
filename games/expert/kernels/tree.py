"""The positions of one search. Each distinct column and position is stored and valued once."""

from games.compiling import compiled, wide

from .columns import count_cards, describe_column
from .intrinsics import mix
from .network import evaluate
from .records import (
    COLUMNS,
    EXACT,
    KINDS,
    LOOSE,
    MOST_COLUMNS,
    MOST_NODES,
    RUN,
    Column,
    Search,
    View,
)

#: No expansion adds more nodes than this, nor more than twice as many columns.
MARGIN = 256
#: Where a column's cards are put while it is looked up.
_SPARE = MOST_COLUMNS - 1


@compiled
def _code(key: int) -> int:
    """Scrambled, and shifted so that a table's sum cannot overflow."""
    return wide(mix(mix(key, 0), 0) >> 4)


@compiled
def _set_codes(column: Column) -> None:
    """Loosely, a column's last card counts apart from the rest, unless it may finish a run."""
    column.codes[EXACT] = column.codes[LOOSE] = _code(column.key)
    if column.size and column.end + column.piece <= RUN:
        key = mix(65, column.hidden)
        for i in range(wide(column.size) - wide(column.piece) + 1):
            key = mix(key, column.cards[i])
        column.codes[LOOSE] = (_code(key) >> 1) + (_code(wide(column.end)) >> 1)


@compiled
def find_column(search: Search, base: int, keep: int, giver: int, count: int) -> int:
    """The column made of the first `keep` cards of `base` and the last `count` of `giver`."""
    under, over = search.columns[base], search.columns[giver]
    start = wide(over.size) - count
    key = under.key
    if keep != under.size:
        key = mix(64, under.hidden)
        for i in range(keep):
            key = mix(key, under.cards[i])
    for i in range(count):
        key = mix(key, over.cards[start + i])

    slot = (key >> 40) & search.column_mask
    while search.column_slots[slot]:
        index = search.column_slots[slot] - 1
        if search.columns[index].key == key:
            return wide(index)
        slot = (slot + 1) & search.column_mask

    index = search.column_count
    search.column_count += 1
    search.column_slots[slot] = index + 1
    column = search.columns[index]
    column.key, column.lifted = key, -1
    column.size, column.hidden = keep + count, under.hidden
    column.followed = 0
    for kind in range(KINDS):
        column.novelty[kind] = 1
    for i in range(keep):
        column.cards[i] = under.cards[i]
    for i in range(count):
        column.cards[keep + i] = over.cards[start + i]
    describe_column(search, index)
    _set_codes(column)
    return wide(index)


@compiled
def add_table(search: Search, view: View) -> int:
    """A new node, for a table that has the same cards in sight as the search began with."""
    index = search.node_count
    search.node_count += 1
    node, spare = search.nodes[index], search.columns[_SPARE]
    node.keys[EXACT] = node.keys[LOOSE] = node.depth = node.follow_ups = start = 0
    node.parent, node.runs = -1, view.runs
    for i in range(COLUMNS):
        size = wide(view.sizes[i])
        for j in range(size):
            spare.cards[j] = view.cards[start + j]
        start += size
        # A size other than the number kept has the key worked out afresh.
        spare.size, spare.hidden = size + 1, view.hidden[i]
        node.columns[i] = find_column(search, _SPARE, size, _SPARE, 0)
        for way in (EXACT, LOOSE):
            node.keys[way] += search.columns[node.columns[i]].codes[way]
    evaluate(search, index)
    return wide(index)


@compiled
def match(search: Search, way: int) -> None:
    """From now on, tell positions apart in this way: `EXACT` or `LOOSE`."""
    search.matching = way
    for slot in range(search.node_mask + 1):
        search.node_slots[slot] = 0
    for index in range(search.node_count):
        slot = search.nodes[index].keys[way] & search.node_mask
        while search.node_slots[slot]:
            slot = (slot + 1) & search.node_mask
        search.node_slots[slot] = index + 1


@compiled
def plant(search: Search, positions: int) -> None:
    """Make `search.table` the root of a new tree, with room for so many positions."""
    slots = 32
    while slots < 2 * positions and slots < 2 * MOST_NODES:
        slots *= 2
    search.node_mask, search.column_mask = slots - 1, min(2 * slots, 2 * MOST_COLUMNS) - 1
    for slot in range(search.column_mask + 1):
        search.column_slots[slot] = 0
    search.column_count = search.node_count = 0
    count_cards(search)
    add_table(search, search.table)
    match(search, EXACT)


@compiled
def has_room(search: Search) -> bool:
    """Whether the hash tables can take one more expansion."""
    return bool(
        search.node_count + MARGIN < search.node_mask // 2
        and search.column_count + 2 * MARGIN < search.column_mask // 2
    )


@compiled
def find_child(search: Search, parent: int, source: int, target: int, count: int) -> int:
    """The node that a move leads to. Positions that differ only in their columns' order are one."""
    before = search.nodes[parent]
    giver, taker = wide(before.columns[source]), wide(before.columns[target])
    over, under = search.columns[giver], search.columns[taker]
    left = wide(over.lifted)
    if count != over.piece or left < 0:
        left = find_column(search, giver, wide(over.size) - count, giver, 0)
        if count == over.piece:
            over.lifted = left
    finishes = under.end == over.end + count and under.piece + count == RUN
    keep = wide(under.size) - (RUN - count if finishes else 0)
    grown = find_column(search, taker, keep, giver, 0 if finishes else count)
    node, way = search.nodes[search.node_count], search.matching
    for i in (EXACT, LOOSE):
        node.keys[i] = before.keys[i] - over.codes[i] - under.codes[i]
        node.keys[i] += search.columns[left].codes[i] + search.columns[grown].codes[i]

    key = node.keys[way]
    slot = key & search.node_mask
    while search.node_slots[slot] and search.nodes[search.node_slots[slot] - 1].keys[way] != key:
        slot = (slot + 1) & search.node_mask
    index = wide(search.node_slots[slot]) - 1
    is_new = index < 0
    if is_new:
        index = search.node_count
        search.node_count += 1
        search.node_slots[slot] = index + 1
    node = search.nodes[index]
    if is_new:
        for i in range(COLUMNS):
            node.columns[i] = before.columns[i]
        node.columns[source], node.columns[target] = left, grown
        node.runs, node.follow_ups = wide(before.runs) + finishes, 0
        evaluate(search, index)
    else:
        # A shorter way replaces the known one, if it leaves the columns in the same order.
        if node.depth <= before.depth + 1:
            return index
        for i in range(COLUMNS):
            if node.columns[i] != (
                left if i == source else grown if i == target else before.columns[i]
            ):
                return index
    node.parent, node.depth = parent, before.depth + 1
    node.source, node.target, node.count = source, target, count
    return index


@compiled
def view_of(search: Search, index: int, view: View) -> None:
    """Write a node out as a view, which the network values just as it did the node."""
    root, node = search.table, search.nodes[index]
    start = 0
    for i in range(COLUMNS):
        column = search.columns[node.columns[i]]
        view.sizes[i], view.hidden[i] = column.size, column.hidden
        for j in range(wide(column.size)):
            view.cards[start + j] = column.cards[j]
        start += wide(column.size)
    for card in range(64):
        view.unseen[card], view.seen[card] = root.unseen[card], root.seen[card]
    view.level, view.deals = root.level, root.deals
    view.runs, view.finished = node.runs, node.runs - root.runs
