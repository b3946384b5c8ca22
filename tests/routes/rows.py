"""How a line of a table of routes is read."""

from typing import NamedTuple
from urllib.parse import parse_qsl

CALLERS = ("visitor", "guest", "owner", "other", "banned", "staff")


class Row(NamedTuple):
    method: str
    path: str
    answers: dict[str, str]
    #: "none" for a route that has no limit, and "-" if another row gives it.
    limit: str
    query: str = ""

    def __str__(self):
        return f"{self.method} {self.path} {self.query}".strip()

    def fields(self, things):
        return dict(parse_qsl(self.query.format_map(things)))


def rows(prefix, table):
    for line in table.strip().splitlines():
        method, path, *rest = line.split()
        answers = dict(zip(CALLERS, rest, strict=False))
        yield Row(method, prefix + path.removesuffix("."), answers, *rest[len(CALLERS) :])
