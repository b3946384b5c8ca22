"""Cutting quests from the house's games, in plain Python.

The hint plays a deal, and goals are read off its game: at move 48 it had 20 cards home, so ask for
20 in 60. Weaker players then try the deal, and the share of them who get there is the difficulty.

`python -m quests.composing DAY` writes a day's five as JSON.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import cycle, islice
from math import ceil
from random import Random, SystemRandom
from typing import NamedTuple

from games import engine, house
from games.engine import notation
from games.goals import Goal
from games.house import Step, Strength

from .plans import DEALS, EASY, HARD, HOME, MEDIUM, MOVES, SCORE, WIN, Plan, plans


class Grade(NamedTuple):
    #: The share of the weaker games that should reach the goal.
    share: float
    #: The limit, as a multiple of what the house used. The one that fits best is taken.
    room: tuple[float, ...]
    #: How long a person may take, in seconds.
    longest: int


GRADES = {
    EASY: Grade(0.9, (1.4, 1.7), 300),
    MEDIUM: Grade(0.5, (1.2, 1.35), 540),
    HARD: Grade(0.1, (1.1, 1.2), 900),
}
SHORTEST = 120
SECONDS_A_MOVE, SECONDS_A_DEAL = 5, 2.5
#: A share this near to the one wanted ends the search.
_NEAR_ENOUGH = 0.13
#: With no limit, the room is in the goal: it is at most this part of what the house achieved.
_UNLIMITED_PART = 0.9
#: Anything less would be no goal to speak of.
_LEAST_CARDS, _LEAST_POINTS = 10, 50
#: A weaker player gives up after this many times the plays that the house needed.
PATIENCE = 3
_WEAKER = (Strength.BEGINNER, Strength.MIDDLING)


class Composed(NamedTuple):
    """A quest in the forms in which it is stored."""

    number: int
    variant: str
    difficulty: str
    deck: str
    goal: str
    line: str


def compose_day(day: date, dice: Random) -> list[Composed]:
    return [compose(plan, dice) for plan in plans(day)]


def compose(plan: Plan, dice: Random) -> Composed:
    misfits: dict[Composed, float] = {}
    for _ in range(plan.decks):
        deck, lines = _playable_deal(plan, dice)
        shares = _shares(plan, deck, lines)
        off = {goal: abs(share - GRADES[plan.difficulty].share) for goal, share in shares.items()}
        least = max(min(off.values()), _NEAR_ENOUGH)
        goal = dice.choice([goal for goal in off if off[goal] <= least])
        line = " ".join(map(notation.write_action, lines[goal]))
        cards = notation.write_cards(deck)
        quest = Composed(plan.number, plan.variant.slug, plan.difficulty, cards, str(goal), line)
        misfits[quest] = off[goal]
        if off[goal] <= _NEAR_ENOUGH:
            break
    return min(misfits, key=misfits.__getitem__)


def seconds(plays: Iterable[engine.Action]) -> float:
    """About how long a person takes over these."""
    return sum(SECONDS_A_MOVE if isinstance(p, engine.Move) else SECONDS_A_DEAL for p in plays)


def reached(goals: Iterable[Goal], game: Iterable[Step]) -> set[Goal]:
    """Those that a game gets to within their limits. It is read no further than it takes to say."""
    spent, found = dict.fromkeys(goals, 0), set()
    for play, position in game:
        spent = {goal: n + goal.cost(play) for goal, n in spent.items() if goal.allows(play, n)}
        found |= {goal for goal in spent if goal.is_reached(position)}
        spent = {goal: n for goal, n in spent.items() if goal not in found}
        if not spent:
            break
    return found


def _playable_deal(plan: Plan, dice: Random) -> tuple[engine.Cards, dict[Goal, list[engine.Play]]]:
    """A deal whose game offers a goal of the plan's form, and the line to each that it offers."""
    cards = plan.variant.cards
    while True:
        deck = tuple(dice.sample(cards, len(cards)))
        if lines := dict(_goals(plan, _hinted_game(plan, deck))):
            return deck, lines


def _hinted_game(plan: Plan, deck: engine.Cards) -> list[Step]:
    """As far as a person would get in the time, and with the deals, that this quest may take."""
    time: float = GRADES[plan.difficulty].longest
    deals = plan.family.most_deals if plan.form.limit == DEALS else house.MOST_PLAYS
    steps = []
    for step in house.play(plan.variant, deck, Strength.HINT):
        time -= seconds([step.play])
        deals -= isinstance(step.play, engine.StockDeal)
        if time < 0 or not deals:
            break
        steps.append(step)
    return steps


def _goals(plan: Plan, game: Sequence[Step]) -> Iterator[tuple[Goal, list[engine.Play]]]:
    plays = [step.play for step in game]
    progress = [Goal(plan.form.kind, 0).progress(step.position) for step in game]
    # A harder quest is a longer one, in a game that has the length.
    shortest = max(SHORTEST, min(GRADES[plan.difficulty].longest, seconds(plays)) / 2.5)
    for target in _targets(plan, max(progress, default=0)):
        line = plays[: next(at for at, got in enumerate(progress, 1) if got >= target)]
        if seconds(line) >= shortest:
            for goal in _with_limits(plan, Goal(plan.form.kind, target), line):
                yield goal, line


def _targets(plan: Plan, best: int) -> Sequence[int]:
    """Round figures that the house achieved."""
    variant, kind = plan.variant, plan.form.kind
    whole = variant.progress_to_win
    if kind == WIN:
        return [whole] if best == whole else []
    most = best if plan.form.limit else int(best * _UNLIMITED_PART)
    if kind == SCORE:
        start = variant.scoring.start
        step = 50 if start else 25 if most > 200 else 5
        return range(start + _LEAST_POINTS, most + 1, step)
    if kind == HOME and variant in engine.SPIDER_LEVELS:
        run = whole // variant.runs_to_win
        return range(run, min(most + 1, whole), run)
    return range(_LEAST_CARDS, min(most + 1, whole))


def _with_limits(plan: Plan, goal: Goal, line: Sequence[engine.Play]) -> Iterator[Goal]:
    moves = sum(isinstance(play, engine.Move) for play in line)
    for room in GRADES[plan.difficulty].room:
        if plan.form.limit == MOVES:
            yield goal._replace(moves=5 * ceil(moves * room / 5))
        elif plan.form.limit == DEALS:
            used = len(line) - moves
            deals = max(int(used * room), used + 1)
            if deals <= plan.family.most_deals:
                yield goal._replace(deals=deals)
        else:
            yield goal


def _shares(
    plan: Plan, deck: engine.Cards, lines: dict[Goal, list[engine.Play]]
) -> dict[Goal, float]:
    """For each goal, the share of the weaker players' games that reach it."""
    trials, patience = plan.family.trials, PATIENCE * max(map(len, lines.values()))
    times: Counter[Goal] = Counter()
    for trial, strength in enumerate(islice(cycle(_WEAKER), trials)):
        game = house.play(plan.variant, deck, strength, trial=trial)
        times.update(reached(lines, islice(game, patience)))
    return {goal: times[goal] / trials for goal in lines}


if __name__ == "__main__":
    json.dump(compose_day(date.fromisoformat(sys.argv[1]), SystemRandom()), sys.stdout)
