"""Games of self-play, and what they give to learn from."""

import math

from games.compiling import compiled, wide

from .game import deal, look, settle
from .lookahead import list_options, try_out
from .records import (
    ALL_RUNS,
    COLUMNS,
    FACE_DOWN,
    MOST_RIVALS,
    ORDER,
    STOP,
    Game,
    Games,
    Lessons,
    Options,
    Search,
    Searches,
)
from .search import plan
from .tree import view_of

#: Above this logit the game is all but won, and only the ways to deal are worth comparing.
_CERTAIN = 6.0
#: In logits: how far behind the best a rival may be.
_RIVALRY = 0.6
_RIVALS_OF_A_TURN = 3
_LAMBDA = 0.5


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
def _compare(searches: Searches, imagined: Games, options: Options, lessons: Lessons) -> None:
    """Try the best option and some of its rivals on the same imagined cards."""
    search, lesson = searches[0], lessons[0]
    key, positions = search.nodes[search.best].key >> 16, lesson.positions // 4
    rivals = list_options(searches, options, _RIVALRY) - 1
    most = MOST_RIVALS if options[0].then_deal else _RIVALS_OF_A_TURN
    sample, last, last_chance = key & 0xFFFF, 0, 0.0
    for step in range(1 + min(rivals, most) if rivals else 0):
        tried = 1 + ((key >> 16) + 53 * step) % rivals if step else 0
        options[tried].plan_length = options[tried].line_length  # Its table is the plan's end.
        chance = try_out(searches, imagined, options[tried:], sample, sample + 1, positions)
        if step:
            pair = lesson.pairs[lesson.pair_count]
            pair.first, pair.second = options[last].table, options[tried].table
            pair.difference = last_chance - chance
            lesson.pair_count += 1
        last, last_chance = tried, chance


@compiled
def play_game(searches: Searches, games: Games, options: Options, lessons: Lessons) -> None:
    """Play out the first game's deck, and fill in the lesson. The second game is for imagining.

    Each search gives two samples, with TD(λ) targets: the place where it chose to stop, and a
    position on the way there.
    """
    search, game, lesson = searches[0], games[0], lessons[0]
    samples, count = lesson.samples, 0
    for _ in range(1 + lesson.handicap):
        deal(game)
    while game.runs < ALL_RUNS:
        look(game, search.table)
        plan(searches, lesson.positions)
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
        if search.value < _CERTAIN or search.then_deal:
            _compare(searches, games[1:], options, lessons)

    turned = FACE_DOWN
    for column in range(COLUMNS):
        turned -= game.hidden[column]
    progress = (turned / FACE_DOWN + game.runs / ALL_RUNS) / 2
    target = 1.0 if game.runs == ALL_RUNS else lesson.consolation * progress
    for index in range(count - 2, -1, -2):
        estimate = samples[index].target
        samples[index].target = samples[index + 1].target = target
        target = _LAMBDA * target + (1 - _LAMBDA) * estimate
    lesson.sample_count = count
