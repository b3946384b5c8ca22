"""The network's forward pass: from a table's columns and features to its two logits."""

import math

from games.compiling import compiled

from .features import CROSSING_FEATURES, TABLE_FEATURES
from .intrinsics import add, dot, load, scale, store, where_positive
from .records import BROAD, COLUMNS, ORDER, STOP, WIDE, Search
from .tables import describe_table


@compiled
def chance_of(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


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
