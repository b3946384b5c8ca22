"""The network's forward pass: from a table's columns and features to its two logits."""

import math

from games.compiling import compiled, wide

from .features import CROSSING_FEATURES, TABLE_FEATURES
from .intrinsics import add, dot, load, scale, store, where_positive
from .records import BROAD, COLUMNS, ORDER, STOP, WIDE, Node, Search
from .tables import describe_table


@compiled
def chance_of(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


@compiled
def _before_a_dead_row(search: Search, node: Node) -> float:
    """A node's logit, less the risk that the last deal leaves no move.

    No card of a dead row fits another. So one must land on a piece that can then move to another.
    Such rows are too rare for the network to learn.
    """
    stuck = 1.0
    for i in range(COLUMNS):
        column = search.columns[node.columns[i]]
        end = wide(column.end)
        if end and search.unseen_ranks[end + wide(column.piece)]:
            stuck *= 1 - search.unseen_ranks[end - 1] / COLUMNS
    return -math.log(math.exp(-node.stop) + stuck)


@compiled
def evaluate(search: Search, index: int) -> None:
    network, node = search.network, search.nodes[index]
    describe_table(search, node)
    columns = scale(load(search.vectors, 0), 0)
    for i in range(COLUMNS):
        vector = load(search.vectors, node.columns[i])
        for j in range(CROSSING_FEATURES):
            vector = add(vector, load(network.column_in, search.crossing_features[i, j]))
        columns = add(columns, where_positive(vector, vector))
    store(search.column_layer, 0, columns)

    # Each layer has two sums, so that a multiplication need not wait for the one before.
    layer, rows = search.column_layer[0], search.table_features
    total = load(network.table_in, rows[0])
    other = scale(total, 0)
    for i in range(1, TABLE_FEATURES):
        other = add(other, load(network.table_in, rows[i]))
    for i in range(BROAD // 2):
        total = add(total, scale(load(network.column_out, 2 * i), layer[2 * i]))
        other = add(other, scale(load(network.column_out, 2 * i + 1), layer[2 * i + 1]))
    total = add(total, other)
    store(search.table_layer, 0, total)
    store(search.table_layer, 1, where_positive(total, total))

    layer = search.table_layer[1]
    even = load(network.second_bias, 0)
    odd = scale(even, 0)
    for i in range(WIDE // 2):
        even = add(even, scale(load(network.second, 2 * i), layer[2 * i]))
        odd = add(odd, scale(load(network.second, 2 * i + 1), layer[2 * i + 1]))
    second = add(even, odd)
    second = where_positive(second, second)
    store(search.second_layer, 0, second)
    node.order = dot(total, load(network.linear, ORDER)) + dot(second, load(network.output, ORDER))
    node.stop = dot(total, load(network.linear, STOP)) + dot(second, load(network.output, STOP))
    if search.has_dead_row:
        node.stop = _before_a_dead_row(search, node)
