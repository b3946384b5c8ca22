"""How often the expert wins with no undo, how honest its chances are, and how well it analyses.

python -m benchmarks.expert [--deals 2000] [--analyses 10] [--cores 1] [--seed N] [LEVEL …]
"""

import argparse
import random
import secrets
from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import sqrt
from statistics import mean
from time import process_time

from tqdm.contrib.concurrent import process_map

from games import engine
from games.expert import FULL_EFFORT, LEVELS
from games.expert.analysing import analyse
from games.expert.playing import play, warm_up

from .planting import plant_blunder
from .report import Report

LEAST_WON = {"spider-1": 98, "spider-2": 86, "spider-4": 50}
SLOWEST_GAME, SLOWEST_ANALYSIS = 3, 10
#: In points, between what it says in a tenth of the range and what it then wins.
WIDEST_GAP = 5
#: A game's chances share one outcome, so a tenth that holds fewer games is too noisy to judge.
FEWEST_GAMES = 300


def decks(variant: engine.Variant, seed: int | str) -> Iterator[engine.Cards]:
    chance = random.Random(f"{variant.slug} {seed}")
    while True:
        yield tuple(chance.sample(variant.cards, len(variant.cards)))


def follow_hints(variant: engine.Variant, deck: engine.Cards) -> tuple[list[engine.Play], bool]:
    position, actions = engine.opening(variant, deck), []
    while plays := engine.suggest(position):
        actions.append(plays[0])
        position = engine.apply(position, plays[0]).position
    return actions, position.is_won


def error_of(wins: list[bool]) -> float:
    return 100 * sqrt(mean(wins) * (1 - mean(wins)) / len(wins))


def play_one(slug: str, deck: engine.Cards) -> tuple[bool, float, list[float]]:
    """Whether the engine agrees that it won, its seconds of CPU, and every chance that it gave."""
    variant = engine.VARIANTS[slug]
    warm_up()
    started = process_time()
    game = play(variant, deck)
    seconds = process_time() - started
    *_, last = engine.replay(variant, deck, game.actions)
    return last.is_won, seconds, [line.chance for line in game.lines if line.actions]


def measure_play(report: Report, variant: engine.Variant, options: argparse.Namespace) -> None:
    slug, deals = variant.slug, list(islice(decks(variant, options.seed), options.deals))
    games = process_map(
        partial(play_one, slug), deals, max_workers=options.cores, chunksize=1, desc=slug
    )
    wins, times, chances = map(list, zip(*games, strict=True))
    said = [(chance, wins[game], game) for game, each in enumerate(chances) for chance in each]
    report.target(f"{slug}: won", 100 * mean(wins), "%", at_least=LEAST_WON[slug])
    report.figure(f"{slug}: standard error", error_of(wins), "points")
    report.figure(f"{slug}: mean CPU time of a game", mean(times), "s")
    report.target(f"{slug}: slowest game", max(times), "s", at_most=SLOWEST_GAME)
    if hinted := [follow_hints(variant, deck)[1] for deck in deals[: options.hint_deals]]:
        name = f"{slug}: the hint won, of the first {len(hinted)}"
        report.figure(name, 100 * mean(hinted), f"%      standard error {error_of(hinted):.1f}")
    measure_honesty(report, slug, said)


def measure_honesty(report: Report, name: str, said: list[tuple[float, bool, int]]) -> None:
    """`said` has every chance that it gave, whether that game was won, and the game's number."""
    for tenth in range(10):
        if within := [each for each in said if min(int(10 * each[0]), 9) == tenth]:
            chances, wins, games = zip(*within, strict=True)
            chance, won, count = 100 * mean(chances), 100 * mean(wins), len(set(games))
            line = f"{name}: said {chance:.1f}% in {count} games, won {won:.1f}%"
            if count >= FEWEST_GAMES:
                report.target(line, abs(chance - won), "points", at_most=WIDEST_GAP)
            else:
                report.figure(line, abs(chance - won), "points")


def measure_analysis(report: Report, variant: engine.Variant, options: argparse.Namespace) -> None:
    slug, count = variant.slug, options.analyses
    fresh = decks(variant, f"analysis {options.seed}")
    first: list[bool] = []
    others = []
    while len(first) < count:
        deck = next(fresh)
        if planted := plant_blunder(variant, deck, FULL_EFFORT):
            actions, seq = planted
            analysis = analyse(variant, deck, actions)
            first.append([mistake.seq for mistake in analysis.mistakes[:1]] == [seq])
            others.append(analysis.given_away - analysis.steps[seq].given_away)
    name = f"{slug}: a planted blunder came first, of {count}"
    report.target(name, 100 * mean(first), "%", at_least=90)
    report.target(f"{slug}: its own moves gave away", 100 * mean(others), "points", at_most=1)

    times, given_away = [], []
    for deck in islice(fresh, count):
        actions, _ = follow_hints(variant, deck)
        started = process_time()
        given_away.append(analyse(variant, deck, actions).given_away)
        times.append(process_time() - started)
    report.figure(f"{slug}: the hint's moves gave away", 100 * mean(given_away), "points")
    report.figure(f"{slug}: mean analysis of a game of the hint's", mean(times), "s")
    report.target(f"{slug}: slowest of those", max(times), "s", at_most=SLOWEST_ANALYSIS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=LEVELS, help="slugs of Spider's levels")
    parser.add_argument("--deals", type=int, default=2000, help="for each level")
    parser.add_argument("--hint-deals", type=int, default=100, help="of those, for the hint too")
    parser.add_argument("--analyses", type=int, default=10, help="of each kind, for each level")
    parser.add_argument("--cores", type=int, default=1, help="games to play at once")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="to repeat a run")
    options = parser.parse_args()
    if unknown := set(options.games) - set(LEVELS):
        parser.error(f"the expert does not play {', '.join(sorted(unknown))}")
    if min(options.deals, options.hint_deals, options.analyses) < 0:
        parser.error("a number of games cannot be negative")

    warm_up()
    report = Report(f"The expert: {options.deals} deals of each level, seed {options.seed}")
    variants = [engine.VARIANTS[slug] for slug in options.games]
    for variant in variants if options.deals else ():
        measure_play(report, variant, options)
    for variant in variants if options.analyses else ():
        measure_analysis(report, variant, options)
    report.close()


if __name__ == "__main__":
    main()
