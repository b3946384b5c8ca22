import json
import sys
from argparse import ArgumentTypeError
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games import engine

MOST_SECONDS = 3600
LONGEST_LINE = 10_000


class BadLine(Exception):
    pass


def time_limit(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MOST_SECONDS:
            return float(text)
    raise ArgumentTypeError(f"must be a number above 0 and at most {MOST_SECONDS}")


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line as it arrives. Of one that is too long, only enough is kept to show that it is."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield line.removesuffix(b"\n")


def read_deal(line: bytes) -> tuple[engine.Variant, engine.Reading]:
    if len(line) > LONGEST_LINE:
        raise BadLine(f"A line may be at most {LONGEST_LINE:,} bytes long.")
    try:
        data = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise BadLine("This is not valid JSON.") from error
    if not isinstance(data, dict):
        raise BadLine('Give an object with a "variant" and a "deck".')
    slug, order = data.get("variant"), data.get("order")
    if not isinstance(slug, str) or slug not in engine.VARIANTS:
        raise BadLine(f'"variant" must be one of {", ".join(engine.VARIANTS)}.')
    if order not in (None, *engine.Order):
        raise BadLine('"order" must be "rows" or "columns".')
    deck = engine.deck_as_text(data.get("deck"))
    if deck is None:
        raise BadLine('"deck" must be a list of cards, such as ["KS", "9H"].')
    variant = engine.VARIANTS[slug]
    return variant, engine.read_deal(variant, deck, engine.Order(order) if order else None)


class Command(BaseCommand):
    help = (
        'Read lines of {"variant", "deck"}, and write for each a line of '
        '{"verdict", "actions", "seconds"}.'
    )
    requires_system_checks = []
    stealth_options = ("stdin",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--seconds",
            default=10,
            type=time_limit,
            help="the time limit for each deal (default: %(default)s)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # Imported late, so that only a process that solves pays for Numba.
        from games.solver import solve

        refused = 0
        for number, line in enumerate(read_lines(options.get("stdin") or sys.stdin.buffer), 1):
            if len(line) <= LONGEST_LINE and not line.removeprefix(BOM_UTF8).strip():
                continue
            try:
                variant, reading = read_deal(line)
            except (BadLine, engine.WrongDeck) as error:
                refused += 1
                message = f"Line {number}: {error}"
                self.stderr.write(message)
                self._answer(verdict="unknown", actions=[], seconds=0, error=message)
                continue
            if reading.is_ambiguous or reading.is_ragged:
                self.stderr.write(
                    f"Line {number}: The deck's lines do not show whether they are rows or "
                    f'columns. It was read with "order": "{reading.order}".'
                )
            solution = solve(engine.opening(variant, reading.deck), seconds=options["seconds"])
            self._answer(
                verdict=solution.verdict,
                actions=[engine.action_to_json(play) for play in solution.plays],
                seconds=round(solution.seconds, 4),
            )
        if refused:
            raise CommandError(f"{refused} of the lines could not be read.")

    def _answer(self, **answer: Any) -> None:
        self.stdout.write(json.dumps(answer))
        self.stdout.flush()
