"""How a line of a table of routes is read, and what it is compared with."""

from typing import NamedTuple
from urllib.parse import parse_qsl

CALLERS = ("visitor", "guest", "owner", "other", "banned", "staff")
SIGN_IN = ("/accounts/login/", "/admin/login/")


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


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, route)
        else:
            yield route, each.callback


def answer_of(outcome):
    response = outcome.response
    is_sent_to_sign_in = response.status_code == 302 and response.url.startswith(SIGN_IN)
    return ("in" if is_sent_to_sign_in else str(response.status_code)) + "*" * bool(outcome.changed)
