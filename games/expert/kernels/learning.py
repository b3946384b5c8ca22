"""Backpropagation and the optimiser."""

import math

import numpy as np

from games.compiling import Floats, Longs, compiled, wide

from .features import CROSSING_FEATURES, TABLE_FEATURES
from .intrinsics import add, dot, load, scale, store, where_positive
from .network import chance_of, evaluate
from .records import (
    BROAD,
    COLUMNS,
    KEPT_COLUMNS,
    STOP,
    WIDE,
    Network,
    Networks,
    Samples,
    Search,
    Searches,
    Trials,
)
from .tree import add_table, plant

_MOMENTUM, _SPREAD_MEMORY = np.float32(0.9), np.float32(0.999)
#: Large for Adam, so that a rare feature takes small steps instead of noisy ones.
_EPSILON = np.float32(0.01)
_DECAY = np.float32(0.02)
_AVERAGING = np.float32(0.002)
_TRIAL_WEIGHT = 6.0
#: Where a win is all but certain, cross-entropy is flat and the trials drive logits up without end.
#: So those beyond the first of these are drawn back, harder until they are the second beyond it.
_FREE_LOGIT, _MOST_EXCESS = 8.0, 10.0
_ONE = np.float32(1)
#: Keeps an unused weight's moments from decaying into denormal numbers, which are slow.
_TINY = np.float32(1e-12)


@compiled
def _backpropagate(
    search: Search, gradient: Network, index: int, output: int, error: float
) -> None:
    """Add the gradient at the node last evaluated, given the loss's slope at its logit.

    That of a column's own features waits in `column_slopes`, since nodes share most columns.
    """
    network, node = search.network, search.nodes[index]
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

    for i in range(BROAD):
        step = scale(at_table, search.column_layer[0, i])
        store(gradient.column_out, i, add(load(gradient.column_out, i), step))
        search.broad_scratch[0, i] = dot(at_table, load(network.column_out, i))

    for i in range(COLUMNS):
        column, rows = node.columns[i], search.crossing_features[i]
        vector = load(search.vectors, column)
        for j in range(CROSSING_FEATURES):
            vector = add(vector, load(network.column_in, rows[j]))
        at_column = where_positive(vector, load(search.broad_scratch, 0))
        store(search.column_slopes, column, add(load(search.column_slopes, column), at_column))
        for j in range(CROSSING_FEATURES):
            store(gradient.column_in, rows[j], add(load(gradient.column_in, rows[j]), at_column))


@compiled
def _pass_to_columns(search: Search, gradient: Network) -> None:
    for column in range(search.column_count):
        slope = load(search.column_slopes, column)
        store(search.column_slopes, column, scale(slope, 0))
        for i in range(search.column_feature_counts[column]):
            row = search.column_features[column, i]
            store(gradient.column_in, row, add(load(gradient.column_in, row), slope))


@compiled
def learn(
    searches: Searches, gradients: Networks, samples: Samples, chosen: Longs, restraint: float
) -> None:
    """Add up the gradient of cross-entropy for the chosen samples, and of a penalty on size."""
    search, gradient = searches[0], gradients[0]
    for index in chosen:
        sample = samples[index]
        search.table = sample.table
        plant(search, COLUMNS)
        logit = search.nodes[0].stop if sample.output else search.nodes[0].order
        error = chance_of(logit) - sample.target
        error += restraint * min(max(logit - _FREE_LOGIT, 0.0), _MOST_EXCESS)
        _backpropagate(search, gradient, 0, wide(sample.output), error)
        _pass_to_columns(search, gradient)


@compiled
def learn_differences(
    searches: Searches, gradients: Networks, trials: Trials, chosen: Longs
) -> None:
    """The same for trials, in which the luck of the cards is common to all and mostly cancels."""
    search, gradient = searches[0], gradients[0]
    for index in chosen:
        trial = trials[index]
        search.table = trial.tables[0]
        plant(search, KEPT_COLUMNS)
        said = proved = 0.0
        for i in range(trial.count):
            if i:
                add_table(search, trial.tables[i])
            said += chance_of(search.nodes[i].stop) / trial.count
            proved += trial.chances[i] / trial.count
        # Without this, games that are nearly won or lost would teach next to nothing.
        weight = _TRIAL_WEIGHT / math.sqrt(0.02 + 4 * said * (1 - said))
        for i in range(trial.count):
            evaluate(search, i)
            error = (chance_of(search.nodes[i].stop) - said) - (trial.chances[i] - proved)
            _backpropagate(search, gradient, i, STOP, weight * error)
        _pass_to_columns(search, gradient)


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
