"""Whether easy quests are easy and hard ones hard, and what a day's five cost to make.

python -m benchmarks.quests [--days 30] [--trials 6] [--seed N] [spider pyramid …]
"""

import argparse
import random
import secrets
from collections import defaultdict
from datetime import date, timedelta
from itertools import cycle, islice, pairwise
from statistics import mean
from time import process_time

from games import engine, house
from games.engine import notation
from games.goals import read_goal
from quests import composing
from quests.plans import EASY, FAMILIES, HARD, MEDIUM, plans

from .report import Report

#: Each game's number among a day's quests.
GAMES = {family.slugs[0].partition("-")[0]: number for number, family in enumerate(FAMILIES, 1)}
#: A fresh install has to have today's within this long.
SLOWEST_SECONDS = 30
#: Trials are numbered from here, so that none is a game by which the quest was chosen.
_FIRST_TRIAL = 1_000


def share_done(quest: composing.Composed, trials: int) -> float:
    """By players who make mistakes."""
    variant, deck = engine.VARIANTS[quest.variant], notation.read_cards(quest.deck)
    players = islice(cycle((house.Strength.BEGINNER, house.Strength.MIDDLING)), trials)
    most = composing.PATIENCE * len(quest.line.split())
    games = (
        islice(house.play(variant, deck, strength, trial=trial), most)
        for trial, strength in enumerate(players, _FIRST_TRIAL)
    )
    return mean(len(composing.reached([read_goal(quest.goal)], game)) for game in games)


def measure(report: Report, games: list[str], *, days: int, trials: int, seed: int) -> None:
    dice, costs, minutes = random.Random(seed), [], []
    shares: dict[tuple[int, str], list[float]] = defaultdict(list)
    for later in range(days):
        started = process_time()
        quests = [
            composing.compose(plan, dice)
            for plan in plans(date(2030, 1, 1) + timedelta(later))
            if plan.number in map(GAMES.get, games)
        ]
        costs.append(process_time() - started)
        for quest in quests:
            shares[quest.number, quest.difficulty].append(share_done(quest, trials))
            minutes.append(composing.seconds(map(notation.read_action, quest.line.split())) / 60)

    for game in games:
        number = GAMES[game]
        done = {each: 100 * mean(shares[number, each]) for each in (EASY, MEDIUM, HARD)}
        for difficulty, share in done.items():
            report.figure(f"{game}: {difficulty} quests done", share, "%")
        gap = min(easier - harder for easier, harder in pairwise(done.values()))
        report.target(f"{game}: least step between difficulties", gap, "points", at_least=1)
    report.target("shortest quest, estimated", min(minutes), "min", at_least=2)
    report.target("longest quest, estimated", max(minutes), "min", at_most=15)
    report.figure("CPU to make a day, mean", mean(costs), "s")
    report.target("CPU to make a day, most", max(costs), "s", at_most=SLOWEST_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), help=", ".join(GAMES))
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--trials", type=int, default=6, help="games with mistakes, at each quest")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="to repeat a run")
    options = parser.parse_args()
    if unknown := set(options.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    if options.days < len(FAMILIES) or options.trials < 1:
        parser.error("it takes at least 5 days and 1 trial")
    report = Report(f"Quests: {options.days} days, seed {options.seed}")
    measure(report, options.games, days=options.days, trials=options.trials, seed=options.seed)
    report.close()


if __name__ == "__main__":
    main()
