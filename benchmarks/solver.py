"""How many fresh random deals the solver proves, how soon, and in how much memory.

python -m benchmarks.solver [--deals N] [--other-deals N] [--numbers N] [--seconds S] [GAME ...]
"""

import resource
from argparse import ArgumentParser
from collections import Counter
from statistics import median
from time import perf_counter, process_time

from games.engine import VARIANTS, Variant, numbered, opening, shuffled
from games.solver import Solution, solve, warm_up

from .report import Report

LEVEL_SECONDS = 10
#: For each level of Spider: the least share to be proven, and the longest median time to a proof.
TARGETS = {"spider-1": (100, 0.03), "spider-2": (100, 0.08), "spider-4": (99, 0.5)}
#: Of FreeCell's first deals: how many in 1,000 may go unwon, and the longest median time.
MOST_UNWON, NUMBERED_SECONDS = 1, 0.05
LOST_DEAL = 11982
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


def report_numbered(report: Report, variant: Variant, deals: int) -> None:
    """In seconds of CPU for the whole answer, with its tidying and replay."""

    def timed(number: int) -> tuple[Solution, float]:
        started = process_time()
        solution = solve(opening(variant, numbered(number)), seconds=LEVEL_SECONDS)
        return solution, process_time() - started

    solutions, times = zip(*map(timed, range(1, deals + 1)), strict=True)
    wins = [solution for solution in solutions if solution.verdict == "winnable"]
    print(f"{variant.name}: {len(wins)} of the first {deals} deals won")
    report.target("not won, in 1,000", 1000 * (deals - len(wins)) / deals, "", at_most=MOST_UNWON)
    report.target("median CPU time", 1000 * median(times), "ms", at_most=1000 * NUMBERED_SECONDS)
    report.figure("slowest", 1000 * max(times), "ms")
    if wins:
        report.figure("median length", median(len(win.plays) for win in wins), "plays")
    lost, seconds = timed(LOST_DEAL)
    print(f"  Deal {LOST_DEAL} is {lost.verdict}, after {lost.effort} positions")
    report.target(f"{LOST_DEAL} not proven lost", lost.verdict != "unwinnable", "", at_most=0)
    report.figure(f"CPU time for {LOST_DEAL}", 1000 * seconds, "ms")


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
    parser.add_argument("--numbers", type=int, default=1000, help="of FreeCell's first deals")
    parser.add_argument("--seconds", type=float, default=2, help="for a deal of another game")
    options = parser.parse_args()
    if unknown := set(options.games) - VARIANTS.keys():
        parser.error(f"no such game: {', '.join(unknown)}")
    if min(options.deals, options.other_deals, options.numbers, options.seconds) <= 0:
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
        if variant.is_numbered:
            report_numbered(report, variant, options.numbers)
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
