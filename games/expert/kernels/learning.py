"""Backpropagation and the optimiser."""

import math

import numpy as np

from games.compiling import Floats, Longs, compiled, wide

from .features import TABLE_FEATURES
from .intrinsics import add, dot, load, scale, store, where_positive
from .records import COLUMNS, STOP, WIDE, Network, Networks, Pairs, Samples, Search, Searches, View
from .tree import plant

_MOMENTUM, _SPREAD_MEMORY = np.float32(0.9), np.float32(0.999)
#: Large for Adam, so that a rare feature takes small steps instead of noisy ones.
_EPSILON = np.float32(0.01)
_DECAY = np.float32(0.02)
_AVERAGING = np.float32(0.004)
_PAIR_WEIGHT = 3.0
#: Where a win is all but certain, cross-entropy is flat and the pairs drive logits up without end.
#: So those beyond the first of these are drawn back, harder until they are the second beyond it.
_FREE_LOGIT, _MOST_EXCESS = 8.0, 10.0
_ONE = np.float32(1)
#: Keeps an unused weight's moments from decaying into denormal numbers, which are slow.
_TINY = np.float32(1e-12)


@compiled
def _forward(search: Search, view: View, output: int) -> float:
    search.table = view
    plant(search, 1)
    root = search.nodes[0]
    return 1 / (1 + math.exp(-(root.stop if output else root.order)))


@compiled
def _backpropagate(search: Search, gradient: Network, output: int, error: float) -> None:
    """Add the gradient at the latest forward pass, given the loss's slope at its logit."""
    network, root = search.network, search.nodes[0]
    table, second = load(search.table_layer, 0), load(search.second_layer, 0)
    store(gradient.output, output, add(load(gradient.output, output), scale(second, error)))
    store(gradient.linear, output, add(load(gradient.linear, output), scale(table, error)))

    at_second = where_positive(second, scale(load(network.output, output), error))
    store(gradient.second_bias, 0, add(load(gradient.second_bias, 0), at_second))
    for i in range(WIDE):
        step = scale(at_second, search.table_layer[1, i])
        store(gradient.second, i, add(load(gradient.second, i), step))
        search.wide_scratch[0, i] = dot(at_second, load(network.second, i))

    at_table = where_positive(table, load(search.wide_scratch, 0))
    at_table = add(at_table, scale(load(network.linear, output), error))
    for i in range(TABLE_FEATURES):
        row = search.table_features[i]
        store(gradient.table_in, row, add(load(gradient.table_in, row), at_table))

    columns = load(search.column_layer, root.columns[0])
    for i in range(1, COLUMNS):
        columns = add(columns, load(search.column_layer, root.columns[i]))
    store(search.wide_scratch, 0, columns)
    for i in range(WIDE):
        step = scale(at_table, search.wide_scratch[0, i])
        store(gradient.column_out, i, add(load(gradient.column_out, i), step))
        search.wide_scratch[0, i] = dot(at_table, load(network.column_out, i))

    for i in range(COLUMNS):
        slot = root.columns[i]
        at_column = where_positive(load(search.column_layer, slot), load(search.wide_scratch, 0))
        for j in range(search.column_feature_counts[slot]):
            row = search.column_features[slot, j]
            store(gradient.column_in, row, add(load(gradient.column_in, row), at_column))


@compiled
def learn(
    searches: Searches, gradients: Networks, samples: Samples, chosen: Longs, restraint: float
) -> None:
    """Add up the gradient of cross-entropy for the chosen samples, and of a penalty on size."""
    search, gradient = searches[0], gradients[0]
    for index in chosen:
        sample = samples[index]
        output = wide(sample.output)
        error = _forward(search, sample.table, output) - sample.target
        logit = search.nodes[0].stop if output else search.nodes[0].order
        error += restraint * min(max(logit - _FREE_LOGIT, 0.0), _MOST_EXCESS)
        _backpropagate(search, gradient, output, error)


@compiled
def learn_differences(searches: Searches, gradients: Networks, pairs: Pairs, chosen: Longs) -> None:
    """The same for pairs, in which the luck of the cards is common to both and mostly cancels."""
    search, gradient = searches[0], gradients[0]
    for index in chosen:
        pair = pairs[index]
        second = _forward(search, pair.second, STOP)
        first = _forward(search, pair.first, STOP)
        # Without this, games that are nearly won or lost would teach next to nothing.
        spread = math.sqrt(0.02 + (first + second) * (2 - first - second))
        error = _PAIR_WEIGHT * (first - second - pair.difference) / spread
        _backpropagate(search, gradient, STOP, error)
        _forward(search, pair.second, STOP)
        _backpropagate(search, gradient, STOP, -error)


@compiled
def descend(
    weights: Floats,
    gradient: Floats,
    mean: Floats,
    spread: Floats,
    average: Floats,
    rate: float,
) -> None:
    """One step of AdamW, which clears the gradient and updates the weights' moving average."""
    step = np.float32(rate)
    for i in range(len(weights)):
        slope = gradient[i] + _TINY
        gradient[i] = 0
        mean[i] = _MOMENTUM * mean[i] + (_ONE - _MOMENTUM) * slope
        spread[i] = _SPREAD_MEMORY * spread[i] + (_ONE - _SPREAD_MEMORY) * slope * slope
    for i in range(len(weights)):
        change = mean[i] / (np.sqrt(spread[i]) + _EPSILON)
        weights[i] -= step * (change + _DECAY * weights[i])
    for i in range(len(weights)):
        average[i] += _AVERAGING * (weights[i] - average[i])
