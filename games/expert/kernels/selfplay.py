"""Games of self-play, and the samples that they give to learn from."""

import math

from games.compiling import compiled, wide

from .game import deal, look, settle
from .records import (
    ALL_RUNS,
    COLUMNS,
    ORDER,
    STOP,
    Game,
    Games,
    Samples,
    Search,
    Searches,
)
from .search import plan
from .tree import view_of

_FACE_DOWN, _DEALS = 44, 5
#: Each line turns a card, deals or finishes a run, and gives two samples.
MOST_SAMPLES = 2 * (_FACE_DOWN + _DEALS + ALL_RUNS)
#: Above this logit the game is all but won, and a smaller search will do.
_EASY = 4.0


@compiled
def _play_line(game: Game, search: Search) -> None:
    line = search.line
    for step in range(search.line_length):
        source, target, count = wide(line[step, 0]), wide(line[step, 1]), wide(line[step, 2])
        game.sizes[source] -= count
        for i in range(count):
            game.cards[target, game.sizes[target] + i] = game.cards[source, game.sizes[source] + i]
        game.sizes[target] += count
        settle(game, source)
        settle(game, target)
    if search.then_deal:
        deal(game)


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
    deal(game)
    count, value = 0, 0.0
    while game.runs < ALL_RUNS:
        look(game, search.table)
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
