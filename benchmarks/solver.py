"""How many fresh random deals the solver proves, how soon, and in how much memory.

python -m benchmarks.solver [--deals N] [--other-deals N] [--seconds S] [GAME ...]
"""

import resource
from argparse import ArgumentParser
from collections import Counter
from statistics import median
from time import perf_counter, process_time

from games.engine import VARIANTS, Variant, opening, shuffled
from games.solver import Solution, solve, warm_up

from .report import Report

LEVEL_SECONDS = 10
#: For each level of Spider: the least share to be proven, and the longest median time to a proof.
TARGETS = {"spider-1": (100, 0.03), "spider-2": (100, 0.08), "spider-4": (99, 0.5)}
MOST_MEGABYTES = 500


def sample(variant: Variant, deals: int, seconds: float) -> list[Solution]:
    return [solve(opening(variant, shuffled(variant)), seconds=seconds) for _ in range(deals)]


def time_to_proof(solution: Solution) -> float:
    return solution.proof_seconds if solution.verdict == "winnable" else float("inf")


def report_level(report: Report, variant: Variant, solutions: list[Solution]) -> None:
    share, seconds = TARGETS[variant.slug]
    wins = [solution for solution in solutions if solution.verdict == "winnable"]
    missed = 100 * (len(solutions) - len(wins)) / len(solutions)
    print(f"{variant.name}: {len(wins)} of {len(solutions)} deals proven winnable")
    report.target(f"not proven within {LEVEL_SECONDS} s", missed, "%", at_most=100 - share)
    proof = median(map(time_to_proof, solutions))
    report.target("median time to a proof", 1000 * proof, "ms", at_most=1000 * seconds)
    if wins:
        report.figure("slowest proof", 1000 * max(map(time_to_proof, wins)), "ms")
        tidying = median(win.seconds - win.proof_seconds for win in wins)
        report.figure("median time to tidy and replay it", 1000 * tidying, "ms")
        report.figure("median length", median(len(win.plays) for win in wins), "plays")


def report_shares(variant: Variant, solutions: list[Solution]) -> None:
    verdicts = Counter(solution.verdict for solution in solutions)
    shares = (
        f"{verdicts[verdict] / len(solutions):>5.0%} {verdict}"
        for verdict in ("winnable", "unwinnable", "unknown")
    )
    taken = median(solution.proof_seconds for solution in solutions)
    print(f"  {variant.name:<22}{' '.join(shares)}   median {taken:.3f} s", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="slugs (default: every game)")
    parser.add_argument("--deals", type=int, default=200, help="for each level of Spider")
    parser.add_argument("--other-deals", type=int, default=30, help="for each other game")
    parser.add_argument("--seconds", type=float, default=2, help="for a deal of another game")
    options = parser.parse_args()
    if unknown := set(options.games) - VARIANTS.keys():
        parser.error(f"no such game: {', '.join(unknown)}")
    if min(options.deals, options.other_deals, options.seconds) <= 0:
        parser.error("the numbers of deals and seconds must be above 0")

    report = Report("The solver")
    started = perf_counter()
    warm_up()
    report.figure("compiling, or loading from the cache", perf_counter() - started, "s")

    overrun = 0.0
    for slug in options.games or VARIANTS:
        variant, is_level = VARIANTS[slug], slug in TARGETS
        seconds = LEVEL_SECONDS if is_level else options.seconds
        solutions = sample(variant, options.deals if is_level else options.other_deals, seconds)
        if is_level:
            report_level(report, variant, solutions)
        else:
            report_shares(variant, solutions)
        allowed = max(seconds / 10, 0.05)
        overrun = max(overrun, *((each.seconds - seconds) / allowed for each in solutions))

    print("The whole run")
    report.target("worst overrun, as a share of 10% or 50 ms", 100 * overrun, "%", at_most=100)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    report.target("peak memory", peak, "MB", at_most=MOST_MEGABYTES)
    report.figure(
        "share of a core received", 100 * process_time() / (perf_counter() - started), "%"
    )
    report.close()


if __name__ == "__main__":
    main()
