"""A second opinion on the best places to stop: imagine the next cards, and search on from there."""

import math

from games.compiling import compiled, wide

from .game import deal, look, settle
from .intrinsics import mix
from .network import chance_of
from .records import CARDS, COLUMNS, ONE_SUIT, Game, Games, Line, Options, Search, Searches, View
from .search import LOST, choose_line, explore, pop, push, stopping_value
from .tree import view_of

#: The steps of a Kronecker sequence, which covers the unseen cards more evenly than chance would.
_STEPS = ((1 + math.sqrt(5)) / 2, *map(math.sqrt, (2, 3, 7, 11, 13, 19, 23, 29, 31)))
_MOST_TRIED = 2000
#: In logits: above this a sample goes no further.
_SAFE = 4.2
#: The positions in a sample's second search, when its first was too small.
_SECOND_LOOK = 500


@compiled
def _copy(line: Line, to: Line, first: int, moves: int) -> None:
    for step in range(moves):
        for part in range(3):
            to[step, part] = line[first + step, part]


@compiled
def list_options(searches: Searches, options: Options, within: float) -> int:
    """After a search, list the best places to stop that call for different moves, best first."""
    search = searches[0]
    least = max(LOST, search.value - within)
    search.heap_size = 0
    for index in range(search.node_count):
        value = stopping_value(search, index)
        if value > least:
            push(search, index, value)

    count = 0
    for _ in range(min(search.heap_size, _MOST_TRIED)):
        search.best = pop(search)
        choose_line(search)
        # A sum, so that the order of the moves does not count.
        key = 0
        for step in range(search.line_length):
            move = search.line[step]
            key += mix(mix(mix(1, move[0]), move[1]), move[2]) >> 10
        is_new = True
        for other in range(count):
            is_new &= options[other].key != key
        if not is_new:
            continue
        option = options[count]
        view_of(search, search.best, option.table)
        option.key, option.value = key, stopping_value(search, search.best)
        option.line_length, option.then_deal = search.line_length, search.then_deal
        option.plan_length = search.plan_length
        _copy(search.line, option.line, 0, search.plan_length)
        count += 1
        if count == len(options):
            break
    return count


@compiled
def _draw(game: Game, draw: int, left: int, sample: int) -> int:
    """Take one of the first `left` cards out of the deck, keeping the rest in order."""
    place = int((0.5 + (sample + 1) * _STEPS[draw % len(_STEPS)]) % 1 * left)
    card = wide(game.deck[place])
    for i in range(place, left - 1):
        game.deck[i] = game.deck[i + 1]
    return card


@compiled
def _imagine(view: View, game: Game, sample: int, skipped: int) -> None:
    """Make up a game that looks like `view`, and show its next cards: those turning, or a row.

    The sample's first `skipped` draws have been used already.
    """
    left = 0
    for rank in range(16):
        for suit in range(4):
            for _ in range(wide(view.unseen[16 * suit + rank])):
                game.deck[left] = 16 * suit + rank
                left += 1
    game.level, game.runs, game.dealt = view.level, view.runs, CARDS - COLUMNS * wide(view.deals)

    start = drawn = 0
    for column in range(COLUMNS):
        hidden, size = wide(view.hidden[column]), wide(view.sizes[column])
        game.hidden[column], game.sizes[column] = hidden, hidden + size
        for i in range(size):
            game.cards[column, hidden + i] = view.cards[start + i]
        start += size
        if hidden and not size:
            game.cards[column, hidden - 1] = _draw(game, skipped + drawn, left - drawn, sample)
            drawn += 1
    is_turning = drawn > 0
    # The stock fills the deck from its end, which the cards still to be drawn never reach.
    for place in range(CARDS - 1, game.dealt - 1, -1):
        game.deck[place] = _draw(game, skipped + drawn, left - drawn, sample)
        drawn += 1
    for i in range(min(COLUMNS, CARDS - game.dealt)):
        first, last = game.dealt + i, CARDS - 1 - i
        if first < last:
            game.deck[first], game.deck[last] = game.deck[last], game.deck[first]
    for column in range(COLUMNS):
        for i in range(game.hidden[column] - (view.sizes[column] == 0)):
            game.cards[column, i] = game.deck[left - drawn - 1]
            drawn += 1
        settle(game, column)
    if view.deals and not is_turning:
        deal(game)


@compiled
def _search_on(search: Search, game: Game, positions: int, planned: int) -> float:
    """The chance in an imagined game.

    At one suit, a search that was cut short before it found a stop has mostly missed one.
    """
    look(game, search.table)
    explore(search, positions + planned, planned)
    if search.table.level == ONE_SUIT and search.best < 0 and search.node_count >= positions:
        explore(search, _SECOND_LOOK + planned, planned)
    return chance_of(search.value)


@compiled
def try_out(
    searches: Searches,
    games: Games,
    options: Options,
    first: int,
    last: int,
    positions: int,
    turns: int,
) -> float:
    """The sum of the first option's chances over a range of samples, each searched a little.

    A sample goes on through as many as `turns` more cards, and its chance is the mean along the
    way. The later ones are truer, and the earlier ones less noisy.
    """
    search, game, total = searches[0], games[0], 0.0
    option = options[0]
    planned = option.plan_length - option.line_length
    _copy(option.line, search.line, option.line_length, planned)
    for sample in range(first, last):
        _imagine(option.table, game, sample, 0)
        chances = chance = _search_on(search, game, positions, planned)
        for turn in range(1, turns + 1):
            if LOST < search.value < _SAFE and search.nodes[search.best].turning:
                view_of(search, search.best, search.table)
                _imagine(search.table, game, sample, 2 * turn)
                chance = _search_on(search, game, positions, 0)
            chances += chance
        total += chances / (turns + 1)
    return total
