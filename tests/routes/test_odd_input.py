"""Odd paths, query strings and forms, sent to every page. None may be a 500, or become markup."""

import re
from urllib.parse import quote, urlencode

from hypothesis import given
from hypothesis import strategies as st

from tests.support import odd

from .areas import gathered
from .table import ROWS

PAGES = [row for row in ROWS if not row.path.startswith("/api/v1/")]
#: What each page reads from its query string.
QUERIES = {
    "/games/": "q",
    "/history/": "variant kind status since until zone page",
    "/own-deal/": "variant",
    "/daily/spider-2/archive/": "month",
    "/leaderboards/spider-2/?period=daily": "period day unaided following page",
    "/api/v1/leaderboards/spider-2/?period=daily": "period day unaided following page",
    "/api/v1/schema/": "lang version",
    "/profile/": "game month",
    "/report/": "game player",
    "/report/?player=Cleo": "board next",
    "/report/?player=Cleo&board=x": "finished_at",
    "/sitemap.xml": "p",
    "/accounts/login/": "next",
    "/accounts/signup/": "next email",
    "/accounts/logout/": "next",
    "/admin/login/": "next",
    "/admin/accounts/user/": "q p o is_guest__exact id date_joined__gte _changelist_filters",
    "/admin/games/game/": "q status__exact",
    "/admin/leaderboards/report/": "q state o",
    **dict(gathered("QUERIES")),
}
#: The parts of paths that take any text.
NAMES = re.compile(r"Ada|Cleo|\{ada\}|\{group\}|\{report\}|wrong|(?<=/r/)0|(?<=/game/)\{playing\}")


def caller_for(path):
    if path.startswith("/admin/"):
        return "staff"
    return "guest" if re.match("/accounts/(login|signup)/", path) else "owner"


def encoded(fields):
    return urlencode(fields, errors="surrogatepass")


def check(world, method, path, fields=()):
    response, text, changed = world.send(caller_for(path), method, path, encoded(fields))
    assert response.status_code < 500
    assert "<script>odd" not in text or "html" not in response["Content-Type"]
    assert response.status_code < 400 or not changed


def inputs(world):
    """For each place on the site where text can go, a function that sends some there."""

    def in_query(path, name):
        start = f"{path}{'&' if '?' in path else '?'}"
        return lambda text: check(world, "GET", start + encoded({name: text}))

    def in_path(row):
        def send(text):
            part = quote(text, errors="surrogatepass")
            path = NAMES.sub(part, row.path).format_map(world.things)
            check(world, row.method, path, row.fields(world.things))

        return send

    def in_form(row, name):
        path, fields = row.path.format_map(world.things), row.fields(world.things)
        return lambda text: check(world, "POST", path, fields | {name: text})

    forms = [row for row in PAGES if row.query]
    return {
        **{f"{path} {n}": in_query(path, n) for path in QUERIES for n in QUERIES[path].split()},
        **{f"{row} path": in_path(row) for row in PAGES if NAMES.search(row.path)},
        **{f"{row} {n}": in_form(row, n) for row in forms for n in row.fields(world.things)},
    }


def test_every_input_takes_the_worst_characters(world):
    """PostgreSQL refuses a NUL, even in a search, and a header cannot hold a new line."""
    for send in inputs(world).values():
        send("a\0\r\n<script>odd")


def test_any_input_takes_any_text(world):
    senders = inputs(world)

    @odd.examples(40)
    @given(st.sampled_from(list(senders)), odd.texts)
    def send(place, text):
        senders[place](text)

    send()
