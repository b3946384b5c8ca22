"""What the commands that answer lines of JSON have in common."""

import json
import sys
from argparse import ArgumentTypeError
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import IO, Any, ClassVar

from django.core.management import BaseCommand, CommandError, CommandParser

from games import engine

MOST_SECONDS = 3600
LONGEST_LINE = 10_000


class BadLine(Exception):
    pass


def positive(text: str, *, most: int) -> float:
    """The type of an option."""
    with suppress(ValueError):
        if 0 < float(text) <= most:
            return float(text)
    raise ArgumentTypeError(f"must be a number above 0 and at most {most}")


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line as it arrives. Of one that is too long, only enough is kept to show that it is."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield line.removesuffix(b"\n")


class LinesCommand(BaseCommand):
    """Answers each line before it reads the next. A bad line is answered too, with an `error`."""

    requires_system_checks = []
    stealth_options = ("stdin",)

    slugs: ClassVar[Collection[str]]
    usual_seconds: ClassVar[float]
    #: What to say of a line that is not an object, and the rest of the answer to any bad line.
    expected: ClassVar[str]
    no_answer: ClassVar[dict[str, Any]]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--seconds",
            default=self.usual_seconds,
            type=partial(positive, most=MOST_SECONDS),
            help="the time limit for each line (default: %(default)s)",
        )

    def answer(
        self, variant: engine.Variant, data: dict[str, Any], *, number: int, seconds: float
    ) -> dict[str, Any]:
        """Answer the line with this `number`, or raise `BadLine`."""
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        refused = 0
        for number, line in enumerate(read_lines(options.get("stdin") or sys.stdin.buffer), 1):
            if len(line) <= LONGEST_LINE and not line.removeprefix(BOM_UTF8).strip():
                continue
            try:
                answer = self.answer(*self._read(line), number=number, seconds=options["seconds"])
            except BadLine as error:
                refused += 1
                answer = self.no_answer | {"error": f"Line {number}: {error}"}
                self.stderr.write(answer["error"])
            self.stdout.write(json.dumps(answer))
            self.stdout.flush()
        if refused:
            raise CommandError(f"{refused} of the lines could not be read.")

    def _read(self, line: bytes) -> tuple[engine.Variant, dict[str, Any]]:
        if len(line) > LONGEST_LINE:
            raise BadLine(f"A line may be at most {LONGEST_LINE:,} bytes long.")
        try:
            data = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise BadLine("This is not valid JSON.") from error
        if not isinstance(data, dict):
            raise BadLine(self.expected)
        slug = data.get("variant")
        if not isinstance(slug, str) or slug not in self.slugs:
            raise BadLine(f'"variant" must be one of {", ".join(self.slugs)}.')
        return engine.VARIANTS[slug], data
