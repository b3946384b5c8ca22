"""A league's pages in its last week, for 500 members over 52 weeks and for 5 over 2.

    python -m benchmarks.leagues [--deals N]

Every member has played every deal. Each club has a real server of its own, and requests go to the
two in turn. Set `DATABASE_URL` to measure PostgreSQL.
"""

import argparse
import json
import random
import time
from contextlib import ExitStack
from datetime import timedelta
from statistics import median
from typing import Any

import httpx

from tests.support.server import Server

from .report import Report

#: Members and weeks.
SMALL, LARGE = (5, 2), (500, 52)
REQUESTS = 20
VARIANT = "spider-1"


def fill(size: int, weeks: int, deals: int) -> None:
    """Run inside a site. The games have results and no logs, which no table reads."""
    from django.utils import timezone

    from accounts.models import User
    from clubs.models import WEEK, Membership
    from clubs.services import members, standings
    from games import engine
    from games.models import Game
    from games.services import dealing

    chance, now, rules = random.Random(0), timezone.now(), engine.VARIANTS[VARIANT]
    owner, *others = User.objects.bulk_create(User(username=f"member-{n}x") for n in range(size))
    club = members.create(player=owner, name="Benchmark").club
    Membership.objects.bulk_create(Membership(club=club, player=each) for each in others)
    starts_on = club.date_at(now) - (weeks - 1) * WEEK - timedelta(days=2)
    league = club.leagues.create(
        variant=VARIANT, deal_count=deals, week_count=weeks, aids=True, starts_on=starts_on
    )
    for number in range(1, weeks + 1):
        closes_at = club.start_of(starts_on + number * WEEK)
        week = league.weeks.create(number=number, closes_at=closes_at, is_closed=closes_at < now)
        for slot in range(1, deals + 1):
            deal = dealing.make_deal(rules, sealed_until=closes_at)
            week.deals.create(number=slot, deal=deal)
            terms = {"deal": deal, "variant": VARIANT, "kind": Game.Kind.LEAGUE}
            Game.objects.bulk_create(
                Game(
                    player=player,
                    status=chance.choice([Game.Status.WON, Game.Status.ENDED]),
                    score=chance.randrange(400, 1_400),
                    progress=13 * chance.randrange(8),
                    turned_up=chance.randrange(45),
                    seq=100,
                    undo_seq=99,
                    finished_at=min(now, closes_at),
                    **terms,
                )
                for player in (owner, *others)
            )
        standings.score(week.pk)


def print_pages() -> None:
    """Run inside a filled site: count each page's queries, and time the rebuild."""
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from clubs.models import League, Week
    from clubs.services import standings

    league, client = League.objects.get(), Client()
    client.force_login(league.club.memberships.latest("pk").player)
    paths = {
        "The table from the API": f"/api/v1/leagues/{league.pk}/",
        "The league's page": league.get_absolute_url(),
        "The club's page": league.club.get_absolute_url(),
        "The CSV": f"{league.get_absolute_url()}standings.csv",
    }
    pages = {}
    for name, path in paths.items():
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        pages[name] = {"path": path, "queries": len(queries)}
    began = time.perf_counter()
    standings.score_all(Week.objects.all())
    cookie = f"sessionid={client.cookies['sessionid'].value}"
    print(json.dumps({"pages": pages, "cookie": cookie, "rebuild": time.perf_counter() - began}))


def filled(server: Server, size: tuple[int, int], deals: int) -> Any:
    script = f"from benchmarks.leagues import *; fill(*{size}, {deals}); print_pages()"
    return json.loads(server.manage("shell", "-v0", "-c", script)) | {"url": server.url}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a large league's table.")
    parser.add_argument("--deals", type=int, choices=range(1, 8), default=3, help="a week")
    deals = parser.parse_args().deals
    report = Report(f"A league of {LARGE[0]} members, {LARGE[1]} weeks and {deals} deals a week")
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(SPINNERET_THROTTLE="off")) for _ in range(2)]
        sites = list(map(filled, servers, (SMALL, LARGE), (deals, deals)))
        client = stack.enter_context(httpx.Client(timeout=60))

        def fetch(site: Any, name: str) -> float:
            url = site["url"] + site["pages"][name]["path"]
            reply = client.get(url, headers={"Cookie": site["cookie"]})
            return 1000 * reply.raise_for_status().elapsed.total_seconds()

        for name in sites[0]["pages"]:
            few, many = (site["pages"][name]["queries"] for site in sites)
            rounds = [[fetch(site, name) for site in sites] for _ in range(REQUESTS)]
            small, large = map(median, zip(*rounds, strict=True))
            report.figure(name, large, "ms")
            report.figure(f"  with {SMALL[0]} members and {SMALL[1]} weeks", small, "ms")
            report.target("  queries, against the small league's", many, "", at_most=few)
        report.figure("Rebuilding every closed week", sites[1]["rebuild"], "s")
    report.close()


if __name__ == "__main__":
    main()
