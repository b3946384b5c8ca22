"""Games for training. They have rules of their own: the engine would take as long as the search."""

import math

from games.compiling import compiled, wide

from .records import (
    ALL_RUNS,
    CARDS,
    COLUMNS,
    ORDER,
    RUN,
    STOP,
    Game,
    Games,
    Samples,
    Search,
    Searches,
    View,
)
from .search import plan
from .tree import view_of

_LAID_OUT, _FACE_DOWN, _DEALS = 54, 44, 5
#: Each line turns a card, deals or finishes a run, and gives two samples.
MOST_SAMPLES = 2 * (_FACE_DOWN + _DEALS + ALL_RUNS)
#: Above this logit the game is all but won, and a smaller search will do.
_EASY = 4.0


@compiled
def _settle(game: Game, column: int) -> None:
    """Take away a finished run, and turn up an uncovered card."""
    size, cards = game.sizes[column], game.cards[column]
    length = 1
    while (
        length < size - game.hidden[column] and cards[size - 1 - length] == cards[size - 1] + length
    ):
        length += 1
    if length == RUN:
        size -= RUN
        game.sizes[column] = size
        game.runs += 1
    if size and game.hidden[column] == size:
        game.hidden[column] -= 1


@compiled
def _deal(game: Game) -> None:
    """Deal a row, or lay out the opening if nothing has been dealt."""
    opening = game.dealt == 0
    for i in range(_LAID_OUT if opening else COLUMNS):
        column = i % COLUMNS
        game.cards[column, game.sizes[column]] = game.deck[game.dealt]
        game.dealt += 1
        game.sizes[column] += 1
        game.hidden[column] += opening
    for column in range(COLUMNS):
        _settle(game, column)


@compiled
def _play_line(game: Game, search: Search) -> None:
    line = search.line
    for step in range(search.line_length):
        source, target, count = wide(line[step, 0]), wide(line[step, 1]), wide(line[step, 2])
        game.sizes[source] -= count
        for i in range(count):
            game.cards[target, game.sizes[target] + i] = game.cards[source, game.sizes[source] + i]
        game.sizes[target] += count
        _settle(game, source)
        _settle(game, target)
    if search.then_deal:
        _deal(game)


@compiled
def _look(game: Game, view: View) -> None:
    """Write what a player sees. Which cards are unseen, anyone can work out by counting."""
    for card in range(64):
        view.seen[card] = view.unseen[card] = 0
    for i in range(game.dealt, CARDS):
        view.unseen[game.deck[i]] += 1
    start = 0
    for column in range(COLUMNS):
        hidden = game.hidden[column]
        view.hidden[column], view.sizes[column] = hidden, game.sizes[column] - hidden
        for i in range(game.sizes[column]):
            card = game.cards[column, i]
            if i < hidden:
                view.unseen[card] += 1
            else:
                view.seen[card] += 1
                view.cards[start] = card
                start += 1
    view.level, view.runs, view.finished = game.level, game.runs, 0
    view.deals = (CARDS - game.dealt) // COLUMNS


@compiled
def play_game(
    searches: Searches,
    games: Games,
    samples: Samples,
    positions: int,
    consolation: float,
    trace: float,
) -> int:
    """Play out `game.deck`, and return how many samples that gave, with TD(λ) targets.

    Each search gives two: the place where it chose to stop, and a position on the way there.
    """
    search, game = searches[0], games[0]
    _deal(game)
    count, value = 0, 0.0
    while game.runs < ALL_RUNS:
        _look(game, search.table)
        plan(searches, positions // 3 if value > _EASY else positions)
        if search.best < 0:
            break
        best = search.nodes[search.best]
        value, passed = best.stop, search.best
        # The key is a hash, and so as good as a random number.
        for _ in range((best.key >> 8) % (wide(best.depth) + 1)):
            passed = max(0, wide(search.nodes[passed].parent))
        view_of(search, search.best, samples[count].table)
        view_of(search, passed, samples[count + 1].table)
        samples[count].output, samples[count + 1].output = STOP, ORDER
        samples[count].target = 1 if best.runs == ALL_RUNS else 1 / (1 + math.exp(-value))
        count += 2
        _play_line(game, search)

    turned = _FACE_DOWN
    for column in range(COLUMNS):
        turned -= game.hidden[column]
    progress = (turned / _FACE_DOWN + game.runs / ALL_RUNS) / 2
    target = 1.0 if game.runs == ALL_RUNS else consolation * progress
    for index in range(count - 2, -1, -2):
        estimate = samples[index].target
        samples[index].target = samples[index + 1].target = target
        target = trace * target + (1 - trace) * estimate
    return count
