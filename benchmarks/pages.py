"""Processor time and queries of pages and routes, on a usual site and on one ten times its size.

    python -m benchmarks.pages

Requests are made in this process. `filling.py` has the sizes. Set `DATABASE_URL` to measure
PostgreSQL, whose own time is then left out.
"""

import os
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time
from typing import Any

import django
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from .report import Report

REQUESTS = 7


def requests(times: int) -> dict[str, Callable[[], Any]]:
    from django.conf import settings

    from .filling import DEVICE, PASSWORD, RULES, fill

    owner, token, game, club = fill(times)
    browser, program = Client(), Client(headers={"Authorization": f"Bearer {token}"})
    browser.force_login(owner)
    # The page of tokens asks for it.
    browser.post("/accounts/reauthenticate/", {"password": PASSWORD})
    browser.cookies[settings.DEVICE_COOKIE_NAME] = DEVICE
    board, home = f"/leaderboards/{RULES.slug}/form/", club.get_absolute_url()
    paths = {
        "Play": "/games/",
        "Together": "/together/",
        "Today": "/today/",
        "Learn, with the course": "/learn/",
        "A lesson": "/learn/course/order/",
        "Your mistakes": "/learn/mistakes/",
        "A profile, with its charts": "/profile/",
        "The rating board": board,
        "The same from the API": f"/api/v1{board}?by=rating",
        "rivals/": f"/api/v1/games/{game.pk}/rivals/",
        "A club's page": home,
        "Its members": f"{home}members/",
        "Its past races": f"{home}races/",
        "One race's result": club.race_results.latest("pk").get_absolute_url(),
        "Its poster": f"{home}invite/",
        "A calendar file": f"{home}schedule/{club.scheduled_races.earliest('day').pk}/race.ics",
        "The list of cards": f"{home}cards/",
        "Who is playing?": "/card/who/",
        "The owner's page": "/owner/",
        "Tokens": "/accounts/tokens/",
    }
    by_token = {"A game, by token": partial(program.get, f"/api/v1/games/{game.pk}/")}
    return {**{name: partial(browser.get, path) for name, path in paths.items()}, **by_token}


def measure(request: Callable[[], Any]) -> tuple[float, int]:
    """Milliseconds and queries, once the templates and the site's settings are loaded."""
    spent = []
    for _ in range(REQUESTS):
        began = process_time()
        reply = request()
        spent.append(1000 * (process_time() - began))
        if reply.status_code != 200:
            raise SystemExit(f"{reply.request['PATH_INFO']} gave {reply.status_code}.")
    counts = []
    # Twice, since the site's settings are read again every half minute.
    for _ in range(2):
        with CaptureQueriesContext(connection) as queries:
            request()
        counts.append(len(queries))
    return median(spent), min(counts)


def at_size(times: int) -> dict[str, tuple[float, int]]:
    call_command("flush", interactive=False)
    cache.clear()
    return {name: measure(request) for name, request in requests(times).items()}


def main() -> None:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="tests.settings",
        SPINNERET_THROTTLE="off",
        SPINNERET_SIGNUP="invitation",
    )
    django.setup()
    real_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        usual, tenfold = at_size(1), at_size(10)
    finally:
        connection.creation.destroy_test_db(real_name, verbosity=0)
    report = Report("Pages and routes, in processor time")
    for name, (milliseconds, queries) in usual.items():
        report.figure(name, milliseconds, "ms")
        report.figure("  at ten times the size", tenfold[name][0], "ms")
        report.target("  queries, against the usual site's", tenfold[name][1], "", at_most=queries)
    report.close()


if __name__ == "__main__":
    main()
