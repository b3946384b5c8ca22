"""The house players' ratings, from their games against one another on shared deals.

python -m benchmarks.house play FILE [--variants spider-1 …] [--strengths hint …] [--part 1/2]
python -m benchmarks.house rate FILE
python -m benchmarks.house compare FILE [--variants spider-1 …]

`play` adds to FILE the games that it lacks, so it can be stopped and started again. Processes that
are given different parts can share the file. `rate` prints the table for `games/house_ratings.py`.
`compare` says how many games it takes to tell two players apart, by rating and by form.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time

from games import engine, house

from . import house_fitting as fitting
from .report import Report

SPIDER_DEALS, OTHER_DEALS = 1_000, 300
VARIANTS = {slug: each for slug, each in engine.VARIANTS.items() if house.hides_cards(each)}

#: A variant's slug, a deal's number, and who played it.
Key = tuple[str, int, house.Strength]


def deals_of(slug: str) -> int:
    return SPIDER_DEALS if VARIANTS[slug] in engine.SPIDER_LEVELS else OTHER_DEALS


def deck_of(variant: engine.Variant, number: int) -> engine.Cards:
    deck = list(variant.cards)
    Random(f"house {variant.slug} {number}").shuffle(deck)
    return tuple(deck)


def read(path: Path) -> dict[Key, house.Outcome]:
    """A game that is there twice counts as its later line says."""
    rows = map(json.loads, path.read_text().splitlines())
    return {
        (row["variant"], row["deal"], house.Strength(row["strength"])): house.Outcome._make(
            row[name] for name in house.Outcome._fields
        )
        for row in rows
    }


def wanted(slugs: list[str], strengths: list[str], part: int, parts: int) -> Iterator[Key]:
    """Deal by deal, so that a run which is cut short has something of every game."""
    for number in range(part, SPIDER_DEALS + 1, parts):
        for slug in slugs:
            for strength in house.line_up(VARIANTS[slug]):
                if number <= deals_of(slug) and strength in strengths:
                    yield slug, number, strength


def play(path: Path, games: Iterator[Key]) -> None:
    # Unbuffered, so that each line is one write and two processes never mix theirs.
    with path.open("ab", buffering=0) as file:
        played = read(path)
        for slug, number, strength in (key for key in games if key not in played):
            variant, started = VARIANTS[slug], process_time()
            deck = deck_of(variant, number)
            positions = [step.position for step in house.play(variant, deck, strength)]
            outcome = house.outcome([engine.opening(variant, deck), *positions])
            row = {"variant": slug, "deal": number, "strength": strength, **outcome._asdict()}
            row |= {"plays": len(positions), "seconds": round(process_time() - started, 3)}
            file.write(f"{json.dumps(row)}\n".encode())


def shared_deals(games: dict[Key, house.Outcome], slug: str) -> list[fitting.Deal]:
    """Those that the whole line-up has played."""
    line_up = house.line_up(VARIANTS[slug])
    keys = ([(slug, number, each) for each in line_up] for number in range(1, deals_of(slug) + 1))
    return [[games[key] for key in deal] for deal in keys if all(key in games for key in deal)]


def ratings_of(slug: str, deals: list[fitting.Deal]) -> dict[house.Strength, int]:
    line_up = house.line_up(VARIANTS[slug])
    fitted = fitting.ratings(deals, anchor=line_up.index(house.Strength.HINT))
    return dict(zip(line_up, fitted, strict=True))


def rate(games: dict[Key, house.Outcome], slugs: list[str]) -> None:
    print("RATINGS = {")
    for slug in slugs:
        deals = shared_deals(games, slug)
        table = ", ".join(f"{who.name}: {each}" for who, each in ratings_of(slug, deals).items())
        print(f'    "{slug}": {{{table}}},  # {len(deals):,} deals')
    print("}")


def compare(games: dict[Key, house.Outcome], slugs: list[str]) -> None:
    report = Report(f"Games to put players {fitting.GAP} points apart in order, nine times in ten")
    for slug in slugs:
        deals = shared_deals(games, slug)
        needed = fitting.games_to_order(deals, list(ratings_of(slug, deals).values()))
        if needed is None:
            print(f"  {slug}: the house's own players are not that far apart")
            continue
        report.figure(f"{slug}: by rating", needed.by_rating, "games")
        report.figure(f"{slug}: by form", needed.by_form, "games")
        report.target(f"{slug}: rating's share of form's", needed.share, "", at_most=0.5)
    report.close()


def _part(text: str) -> tuple[int, int]:
    part, parts = map(int, text.split("/"))
    if not 1 <= part <= parts:
        raise ValueError(text)
    return part, parts


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=["play", "rate", "compare"])
    parser.add_argument("file", type=Path, help="the games played so far, as lines of JSON")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    names = [strength.value for strength in house.Strength]
    parser.add_argument("--strengths", nargs="+", choices=names, default=names)
    parser.add_argument("--part", type=_part, default=(1, 1), help="1/2 is every other deal")
    options = parser.parse_args()
    if options.command == "play":
        play(options.file, wanted(options.variants, options.strengths, *options.part))
    else:
        {"rate": rate, "compare": compare}[options.command](read(options.file), options.variants)


if __name__ == "__main__":
    main()
