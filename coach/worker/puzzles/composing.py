"""Making a puzzle from a game that the expert plays against itself. It imports Numba.

Spider forgives most moves, and the hint looks far ahead, so a table on which the hint's move loses
a goal for good is very rare as it stands. The composer takes the most promising table of a game and
exchanges its cards by hill climbing, until the hint fails and the answer is as long as was asked.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games import engine
from games.engine import Move, Position, Variant
from games.engine.state import face_down
from games.engine.visible import as_seen
from games.expert import QUICK_EFFORT, playing
from puzzles.goals import Goal
from puzzles.stock import LONGEST, SHORTEST
from puzzles.tables import RUNS, SUIT, UNKNOWN, Table, code_of, fingerprint, table_of, with_table

from .search import MOST_TABLES, Graph

_TABLES_SAMPLED = 60
#: A puzzle that asks for a run starts within this many plays of one that the expert finished.
_BEFORE_A_RUN = 25
#: A climb ends after this many exchanges, or sooner if the goal is still out of reach.
_MOST_STEPS, _MOST_STEPS_UNSOLVED = 3_000, 700
#: A hint costs as much as fifty searches.
_MOST_HINTS = 120
#: A table scores this for having an answer, less one for each move that it is too long or short.
_SOLVABLE = 20
#: And these: for any first move that fails, for all of them failing, and for the hint's failing.
_ANY_TRAP, _ALL_TRAPS, _HINT_FAILS = 1, 4, 5
#: The cost of each card that is not where the expert had it.
_EXCHANGED = 0.04
#: Below the score of any table that could be searched.
_UNSEARCHED = -100


@dataclass(frozen=True)
class Composition:
    position: Position
    goal: Goal
    answer: list[Move]
    obvious: Move
    #: The fingerprint of each table from which the goal can be reached.
    live: set[int]


def compose(
    variant: Variant,
    goal: Goal,
    length: int,
    *,
    random: Random,
    should_stop: Callable[[], bool] = lambda: False,
) -> Composition | None:
    """A puzzle whose answer is as near to `length` moves as one climb gets, if it gets any."""
    deck = tuple(random.sample(variant.cards, len(variant.cards)))
    actions = playing.play(variant, deck, effort=QUICK_EFFORT).actions
    played = list(engine.replay(variant, deck, actions))
    if goal is Goal.RUN:
        # With several suits, few other tables have all thirteen cards of one in sight.
        played = [
            each
            for n, each in enumerate(played)
            if played[n : n + _BEFORE_A_RUN][-1].runs > each.runs
        ]
    suited = [each for each in played if goal.suits(each) and face_down(each.piles)]
    if not suited:
        return None
    graph = Graph(goal)
    sample = random.sample(suited, min(len(suited), _TABLES_SAMPLED))
    start = max(sample, key=lambda each: _promise(graph, table_of(as_seen(each)), length))
    return prove(_Climb(graph, start, length, random).run(should_stop), graph)


def prove(position: Position, graph: Graph) -> Composition | None:
    """The position as a puzzle, if the goal can be reached, but not after the hint's move."""
    if not (graph.goal.suits(position) and graph.explore(table_of(position))):
        return None
    if not SHORTEST <= (graph.distance() or 0) <= LONGEST:
        return None
    if not (obvious := _failing_hint(graph, position)):
        return None
    live = set(map(fingerprint, graph.live_tables()))
    return Composition(position, graph.goal, graph.answer(), obvious, live)


def _failing_hint(graph: Graph, position: Position) -> Move | None:
    hints = engine.suggest(position)
    # With several suits the first hint all but always finds a run, so a later one may be the trap.
    if graph.goal is not Goal.RUN or position.variant is engine.SPIDER_LEVELS[0]:
        hints = hints[:1]
    traps = graph.traps()
    return next((move for hint in hints for move in traps if move == hint), None)


def _promise(graph: Graph, table: Table, length: int) -> float:
    """Explore a table, and score it by all but the hint. A smaller search is a little better."""
    if not graph.explore(table):
        ranks = Counter(column[-1] % SUIT for column in table if column)
        return _UNSEARCHED - sum(count * ranks[rank + 1] for rank, count in ranks.items())
    score = -graph.size / MOST_TABLES
    if not (distance := graph.distance()):
        return score - graph.shortfall()
    traps = len(graph.traps()) / len(graph.moves_from(0))
    return score + _SOLVABLE - abs(distance - length) + _ANY_TRAP * (traps > 0) + _ALL_TRAPS * traps


class _Climb:
    """Its piles are the columns, and last the cards that are out of sight."""

    def __init__(self, graph: Graph, start: Position, length: int, random: Random) -> None:
        self.graph, self.length, self.random = graph, length, random
        self.seen = as_seen(start)
        self.original = table_of(self.seen)
        hidden = (card for pile in start.piles.values() for card in pile if not card.face_up)
        self.piles = (*self.original, bytes(map(code_of, hidden)))
        self.filled = [place for place, column in enumerate(self.original) if column]

    def run(self, should_stop: Callable[[], bool]) -> Position:
        best, hint_fails, hints = float("-inf"), False, 0
        for step in range(_MOST_STEPS):
            if should_stop() or hints == _MOST_HINTS or (step > _MOST_STEPS_UNSOLVED and best < 0):
                break
            piles = self._exchanged() if step else self.piles
            table = piles[:-1]
            if (step and piles == self.piles) or any(map(b" ".join(table).__contains__, RUNS)):
                continue
            score = _promise(self.graph, table, self.length) - _EXCHANGED * self._moved(table)
            fails = False
            if score + _HINT_FAILS * hint_fails >= best and self._may_be_a_puzzle():
                hints += 1
                fails = _failing_hint(self.graph, with_table(self.seen, table)) is not None
            if (score := score + _HINT_FAILS * fails) >= best:
                self.piles, best, hint_fails = piles, score, fails
                if fails and self.graph.distance() == self.length:
                    break
        return with_table(self.seen, self.piles[:-1])

    def _may_be_a_puzzle(self) -> bool:
        graph = self.graph
        return graph.size > 0 and (graph.distance() or 0) >= SHORTEST and bool(graph.traps())

    def _moved(self, table: Table) -> int:
        return sum(map(int.__ne__, b"".join(table), b"".join(self.original)))

    def _exchanged(self) -> tuple[bytes, ...]:
        """One or two face-up cards each change places with another, or with one out of sight."""
        piles, random = list(map(bytearray, self.piles)), self.random
        for _ in range(random.choice((1, 1, 2))):
            hidden = -1, random.randrange(len(piles[-1]))
            (a, i), (b, j) = self._face_up(), random.choice((self._face_up(), hidden))
            piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
        return tuple(map(bytes, piles))

    def _face_up(self) -> tuple[int, int]:
        """A column, and the place of a card in it. Those near its end matter most."""
        place = self.random.choice(self.filled)
        face_up = len(self.original[place].lstrip(UNKNOWN))
        return place, -1 - min(int(self.random.expovariate(0.6)), self.random.randrange(face_up))
