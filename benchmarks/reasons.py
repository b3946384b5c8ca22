"""Whether an analysis's reasons are true, and its accuracy ranks the house players rightly.

python -m benchmarks.reasons [--deals 10] [--seed N]
"""

import argparse
import secrets
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise
from statistics import mean
from time import process_time
from typing import NamedTuple

from games import engine, house
from games.expert import FULL_EFFORT, Analysis
from games.expert.analysing import analyse
from games.expert.playing import candidates, warm_up

from .expert import decks
from .facts import faults
from .report import Report

LEAST_MISTAKES = 500
#: Of each game. A player is shown three.
MISTAKES_A_GAME = 5
#: Half of the second that the analysis board has in all.
SLOWEST_LINES = 0.5


class Analysed(NamedTuple):
    variant: engine.Variant
    deck: engine.Cards
    plays: list[engine.Play]
    analysis: Analysis


def house_games(
    variant: engine.Variant,
    strength: house.Strength,
    *,
    deals: int,
    seed: int,
    effort: int = FULL_EFFORT,
) -> list[Analysed]:
    games = []
    for deck in islice(decks(variant, seed), deals):
        plays = [step.play for step in house.play(variant, deck, strength)]
        analysis = analyse(variant, deck, plays, effort=effort, most_mistakes=MISTAKES_A_GAME)
        games.append(Analysed(variant, deck, plays, analysis))
    return games


def check_reasons(games: Sequence[Analysed]) -> tuple[Counter[str], list[str]]:
    """How often each reason was given, and every fault that the engine finds."""
    reasons, found = Counter[str](), []
    for variant, deck, plays, analysis in games:
        for mistake in analysis.mistakes:
            reasons[mistake.reason] += 1
            found += faults(variant, deck, plays, mistake)
    return reasons, found


def measure_accuracy(
    report: Report, variant: engine.Variant, options: argparse.Namespace
) -> list[Analysed]:
    games, means = [], []
    for strength in house.strengths(variant):
        played = house_games(variant, strength, deals=options.deals, seed=options.seed)
        means.append(mean(game.analysis.accuracy or 0 for game in played))
        report.figure(f"{variant.slug}: accuracy of the {strength}", means[-1], "of 100")
        games += played
    misplaced = sum(weaker >= stronger for weaker, stronger in pairwise(means))
    report.target(f"{variant.slug}: players out of order", misplaced, "", at_most=0)
    return games


def measure_lines(report: Report, games: Sequence[Analysed]) -> None:
    times = []
    for variant, deck, plays, _ in games[::5]:
        for table in islice(engine.replay(variant, deck, plays), 0, None, 25):
            started = process_time()
            candidates(variant, engine.visible_piles(table))
            times.append(process_time() - started)
    report.figure(f"three lines on each of {len(times)} tables: mean", mean(times), "s")
    report.target("the slowest of those", max(times), "s", at_most=SLOWEST_LINES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10, help="for each player at each level")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="to repeat a run")
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("give at least one deal")

    warm_up()
    report = Report(f"Reasons and accuracy: {options.deals} games each, seed {options.seed}")
    games = [g for level in engine.SPIDER_LEVELS for g in measure_accuracy(report, level, options)]
    reasons, found = check_reasons(games)
    report.target("mistakes checked", reasons.total(), "", at_least=LEAST_MISTAKES)
    report.target("facts that are false, or as true of the better line", len(found), "", at_most=0)
    for fault, times in Counter(found).items():
        report.figure(fault, times, "times")
    for reason, times in reasons.most_common(3):
        report.target(f"share of {reason}", 100 * times / reasons.total(), "%", at_most=100 / 3)
    report.figure(
        "share with no fact to state", 100 * reasons["weaker_line"] / reasons.total(), "%"
    )
    measure_lines(report, games)
    report.close()


if __name__ == "__main__":
    main()
