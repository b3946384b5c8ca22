"""How often always taking the first hint wins, with no undo, and how long a hint takes.

python -m benchmarks.hints [--deals 200] [--seed N] [spider-2 scorpion …]
"""

import argparse
import random
import secrets
from math import sqrt
from time import process_time

from games import engine

from .report import Report, percentile

#: The most games in a hundred that following the hint may lose.
MOST_LOST = {"spider-1": 5, "spider-2": 50, "spider-4": 92}
SLOWEST_MS = 50


def follow(position: engine.Position, times: list[float]) -> bool:
    """Play to the end, adding each hint's milliseconds of CPU to `times`. True for a win."""
    while not position.is_won:
        started = process_time()
        plays = engine.suggest(position)
        times.append((process_time() - started) * 1000)
        if not plays:
            return False
        position = engine.apply(position, plays[0]).position
    return True


def measure(report: Report, slug: str, *, deals: int, seed: int) -> None:
    variant, chance = engine.VARIANTS[slug], random.Random(f"{slug} {seed}")
    times: list[float] = []
    decks = (tuple(chance.sample(variant.cards, len(variant.cards))) for _ in range(deals))
    won = sum(follow(engine.opening(variant, deck), times) for deck in decks) / deals
    error = 100 * sqrt(won * (1 - won) / deals)
    report.figure(f"{slug}: won", 100 * won, f"%      standard error {error:.1f}")
    if slug in MOST_LOST:
        report.target(f"{slug}: lost", round(100 * (1 - won), 6), "%", at_most=MOST_LOST[slug])
    report.figure(f"{slug}: median of {len(times)} hints", percentile(times, 50), "ms")
    report.target(f"{slug}: 95th percentile", percentile(times, 95), "ms", at_most=SLOWEST_MS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(MOST_LOST), help="slugs of games")
    parser.add_argument("--deals", type=int, default=200, help="for each game")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="to repeat a run")
    options = parser.parse_args()
    if unknown := set(options.games) - set(engine.VARIANTS):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    report = Report(f"Following hints: {options.deals} deals of each game, seed {options.seed}")
    for slug in options.games:
        measure(report, slug, deals=options.deals, seed=options.seed)
    report.close()


if __name__ == "__main__":
    main()
