"""Games of self-play, and what they give to learn from."""

from games.compiling import compiled, wide

from .game import deal, look, settle
from .lookahead import list_options, try_out
from .network import chance_of
from .records import (
    ALL_RUNS,
    DEALING,
    ENOUGH,
    EXACT,
    ORDER,
    OVER,
    RIVALS,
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
_ALL_BUT_WON = 5.0
#: In logits: how far behind the best a rival may be.
_RIVALRY = 0.6
#: A turn has one trial. A deal has more, since there are few of them and each decides more.
_TRIALS_OF_A_DEAL, _TRIALS_OF_THE_LAST = 4, 10
#: Smaller searches would undervalue a table that needs long lines.
_FEWEST_AFTER_A_DEAL = 120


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


@compiled
def _compare(searches: Searches, imagined: Games, options: Options, lessons: Lessons) -> None:
    """Try the best option and some of its rivals on the same imagined cards."""
    search, lesson = searches[0], lessons[0]
    key, trials = search.nodes[search.best].keys[EXACT] >> 16, 1
    positions = lesson.positions // 5
    if search.then_deal:
        positions = max(positions, _FEWEST_AFTER_A_DEAL)
        trials = _TRIALS_OF_A_DEAL if search.table.deals > 1 else _TRIALS_OF_THE_LAST
    count = list_options(searches, options, _RIVALRY * max(1.0, search.value / 2))
    for number in range(trials if count > 1 else 0):
        trial, sample = lesson.trials[lesson.trial_count], (key & 0xFFFF) + number
        lesson.trial_count += 1
        trial.count = min(count, RIVALS)
        for i in range(trial.count):
            # A step that is prime, and longer than the list, comes to each rival in turn.
            tried = 1 + ((key >> 16) + 53 * (RIVALS * number + i)) % (count - 1) if i else 0
            # The network values a table, and so the whole plan is played before any card is seen.
            options[tried].line_length = options[tried].plan_length
            trial.tables[i] = options[tried].table
            trial.chances[i] = try_out(
                searches, imagined, options[tried:], sample, sample + 1, positions, 0
            )


@compiled
def play_row(searches: Searches, games: Games, options: Options, lessons: Lessons) -> None:
    """Deal in the first game, and play until it is time to deal again. The second is for imagining.

    Each search gives two samples: the place where it chose to stop, and a position on the way
    there. Their targets are left as what the network itself said.
    """
    search, game, lesson = searches[0], games[0], lessons[0]
    lesson.sample_count = lesson.trial_count = 0
    lesson.outcome = OVER
    deal(game)
    while game.runs < ALL_RUNS and lesson.outcome == OVER:
        look(game, search.table)
        plan(searches, lesson.positions)
        if search.best < 0:
            return
        best, passed = search.nodes[search.best], search.best
        # The key is a hash, and so as good as a random number.
        for _ in range((best.keys[EXACT] >> 8) % (wide(best.depth) + 1)):
            passed = max(0, wide(search.nodes[passed].parent))
        for output, index in ((STOP, search.best), (ORDER, passed)):
            sample = lesson.samples[lesson.sample_count]
            lesson.sample_count += 1
            view_of(search, index, sample.table)
            sample.output = output
            sample.target = 1 if best.runs == ALL_RUNS else chance_of(best.stop)
        _play_line(game, search)
        if search.then_deal:
            lesson.outcome = DEALING
        elif best.stop > lesson.enough:
            lesson.outcome = ENOUGH
        if lesson.compares and (search.value < _ALL_BUT_WON or search.then_deal):
            _compare(searches, games[1:], options, lessons)
