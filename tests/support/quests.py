"""Quests of a few plays each, cut from the house's real games, and ways to play them."""

from datetime import date
from functools import cache
from itertools import islice

from games import engine, house
from games.engine import notation
from games.goals import Goal, GoalKind, read_goal
from quests import making
from quests.composing import Composed

from .decks import seeded

SPIDER, KLONDIKE, FREECELL, PYRAMID, TRIPEAKS = range(1, 6)
#: Each has a limit of one move or deal more than the house used, if it has one.
_SHORT = (
    ("spider-1", "easy", GoalKind.TURNED, 3, "moves"),
    ("klondike-1", "medium", GoalKind.TURNED, 3, "deals"),
    ("freecell", "easy", GoalKind.HOME, 1, "moves"),
    ("pyramid", "medium", GoalKind.HOME, 3, "deals"),
    ("tripeaks", "hard", GoalKind.SCORE, 3, None),
)


@cache
def short_day():
    return [_short(number, *row) for number, row in enumerate(_SHORT, 1)]


def _short(number, slug, difficulty, kind, target, limit):
    deck, goal, plays = seeded(slug, 2), Goal(kind, target), []
    for play, position in islice(house.play(engine.VARIANTS[slug], deck, house.Strength.HINT), 40):
        plays.append(play)
        if goal.is_reached(position):
            break
    if limit:
        used = sum(isinstance(play, engine.Move) == (limit == "moves") for play in plays)
        goal = goal._replace(**{limit: used + 1})
    text = " ".join(map(notation.write_action, plays))
    return Composed(number, slug, difficulty, notation.write_cards(deck), str(goal), text)


def line(number):
    return [notation.read_action(play) for play in short_day()[number - 1].line.split()]


def astray(number):
    """Moves that use up a quest's limit on them without reaching its goal."""
    quest = short_day()[number - 1]
    goal, plays = read_goal(quest.goal), []
    position = engine.opening(engine.VARIANTS[quest.variant], notation.read_cards(quest.deck))
    while len(plays) < goal.moves:
        moves = [play for play in engine.legal_plays(position) if isinstance(play, engine.Move)]
        outcomes = {move: engine.apply(position, move).position for move in moves}
        plays.append(min(moves, key=lambda move: goal.progress(outcomes[move])))
        position = outcomes[plays[-1]]
    assert not goal.is_reached(position)
    return plays


def make_days(*days):
    for day in days:
        making.store(date.fromisoformat(str(day)), short_day())


def replace_days(*days):
    """A shared server may have made its own already."""
    for day in days:
        making.stored(day).delete()
    make_days(*days)


def stock(server, *days):
    """Put these days' quests into a running server's database."""
    script = f"from tests.support.quests import replace_days; replace_days(*{list(map(str, days))})"
    server.shell(script)


def begin(player, day, number, **body):
    reply = player.post(f"quests/{day}/{number}/", body or None)
    assert reply.status == 200, reply.body
    return reply.body


def do(player, day, number, **body):
    return player.play(begin(player, day, number, **body), *line(number))
