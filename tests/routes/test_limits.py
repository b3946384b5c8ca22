"""Each limit is kept on every route that it is for, and is the one that the guide states."""

import re

import pytest
from asgiref.sync import async_to_sync

from accounts import invitations as to_the_site
from accounts import second_factor, sockets, tokens
from accounts.inbox import notices
from clubs import text
from clubs.services import days, leagues, members, schedule, standings
from coach import analyses, exploring, positions, questions, retrying
from duels.models import LONGEST, RECORDING_LIFE, SHORTEST, Duel
from duels.services import blocks, finding, invitations, recorded
from enrolment import cards, devices, name_lists
from games import engine
from games.api import requests
from games.forms import own_deal
from games.services import offline, play
from hosting.owner.forms import SiteForm
from leaderboards.services import follows
from puzzles import playing as puzzles
from races import models as races
from races.services import rooms, seats
from tests.support.server import ROOT

from .table import ROWS

pytestmark = pytest.mark.once

ENOUGH = 100


def test_the_guide_states_the_limits_that_are_set(settings):
    guide = (ROOT / "docs/hosting/limits.md").read_text()
    section = guide.partition("## Sizes and rates")[2].partition("\n## ")[0]
    stated = [
        tuple(
            int(number) for number in re.findall(r"\d+", line.partition(". ")[0].replace(",", ""))
        )
        for line in section.splitlines()
        if line.startswith("|") and re.search(r"\d", line)
    ]
    picture = (ROOT / "templates/site/own_picture.html").read_text()
    assert sorted(stated) == sorted(
        [
            *settings.RATE_LIMITS.values(),
            settings.OPEN_SOCKETS,
            (settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024,),
            (requests.MOST_IN_A_BATCH,),
            (requests.LONGEST_DECK_TEXT,),
            (1, engine.LAST_DEAL_NUMBER, own_deal.LONGEST_NUMBER_TEXT),
            (play.MOST_ACTIONS,),
            (retrying.MOST_PLAYS,),
            (requests.MOST_IN_A_BATCH, offline.OLDEST.days),
            (sockets.LONGEST_MESSAGE, sockets.BURST, sockets.BURST_SECONDS),
            (follows.MOST_FOLLOWED, blocks.MOST_BLOCKED),
            (invitations.MOST_WAITING,),
            (recorded.MOST_WAITING, RECORDING_LIFE.days),
            (notices.MOST_KEPT,),
            (finding.LONGEST_QUERY, finding.MOST_FOUND),
            (SHORTEST, LONGEST),
            (races.MOST_RACERS, seats.MOST_REMEMBERED, races.MOST_ROUNDS, SHORTEST, LONGEST),
            (races.LONGEST_TITLE, races.LONGEST_NICKNAME),
            (rooms.MOST_EMPTY,),
            (members.MOST_JOINED, members.MOST_OWNED),
            (
                members.MOST_MEMBERS,
                members.MOST_REMOVALS,
                leagues.MOST_RUNNING,
                schedule.MOST_SCHEDULED,
            ),
            (cards.MOST_AT_ONCE, name_lists.LONGEST, cards.MOST_KEPT),
            (devices.MOST_ON_A_DEVICE, devices.MOST_DEVICES),
            tuple(SiteForm.base_fields[name].max_length for name in ("name", "announcement")),
            (days.FURTHEST_AHEAD.days,),
            (text.LONGEST_NAME, text.LONGEST_DESCRIPTION, text.LONGEST_PASTE),
            (leagues.MOST_DEALS, leagues.MOST_WEEKS, standings.MOST_ROWS),
            (questions.LONGEST_QUEUE,),
            (analyses.LONGEST_QUEUE, analyses.MOST_QUEUED, analyses.MOST_HELD),
            (exploring.MOST_PLAYS, positions.LONGEST_TEXT),
            (puzzles.MOST_MOVES,),
            tuple(map(int, re.findall(r"with size=(\d+)", picture))),
            (tokens.MOST_TOKENS, second_factor.MOST_PASSKEYS, second_factor.LONGEST_NAME),
            (to_the_site.MOST_USES, to_the_site.MOST_DAYS, to_the_site.LONGEST_NOTE),
        ]
    )


@pytest.mark.parametrize("limit", [(0, ENOUGH), (ENOUGH, 0)], ids=["player", "address"])
def test_every_route_keeps_to_its_rate(world, settings, limit):
    usual = settings.RATE_LIMITS
    assert {row.limit for row in ROWS} == {*usual, "none", "-"} - {"socket"}
    for row in ROWS:
        if row.limit in usual:
            settings.RATE_LIMITS = usual | {row.limit: limit}
            response, _, changed = world.ask("owner", row)
            assert (response.status_code, changed) == (429, set()), row
            assert response["Retry-After"] == "55"


def test_what_has_no_limit_reads_no_session(world, settings):
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, (0, 0))
    for row in ROWS:
        if row.limit == "none":
            response = world.ask("owner", row).response
            assert str(response.status_code) == row.answers["owner"], row
            assert "Cookie" not in response.get("Vary", ""), row


def test_an_oversized_request_is_refused_everywhere(world, settings):
    padding = "x" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    # As for a browser, whose form is read for its token before any view runs.
    world.client.handler.enforce_csrf_checks = True
    for row in ROWS:
        if (
            row.method == "POST"
            and not row.path.startswith("/api/")
            and "*" in row.answers["owner"]
        ):
            padded = row._replace(query=f"{row.query}&padding={padding}")
            response, _, changed = world.ask("owner", padded)
            assert (response.status_code, changed) == (413, set()), row


def test_one_invitation_too_many_withdraws_the_oldest(world):
    ada = world.players["owner"]
    for _ in range(invitations.MOST_WAITING):
        ada.post("duels/", {"mode": "friend"})
    waiting = Duel.objects.filter(seats__player=ada.user, state=Duel.State.WAITING)
    assert waiting.count() == invitations.MOST_WAITING
    assert not waiting.filter(code=world.things["invitation"]).exists()


def test_blocks_are_limited(world, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKED", 0)
    assert not world.send("owner", "POST", "/players/Cleo/block/").changed


async def is_accepted(socket):
    return (await socket.connect(timeout=30))[0]


@pytest.mark.parametrize("setting", ["OPEN_SOCKETS", "RATE_LIMITS"])
def test_sockets_are_limited_for_a_player_and_for_an_address(world, settings, setting):
    is_rate = setting == "RATE_LIMITS"
    setattr(settings, setting, settings.RATE_LIMITS | {"socket": (2, 3)} if is_rate else (2, 3))
    opened = []

    async def connect(caller, address="192.0.2.1"):
        opened.append(world.socket(caller, "/ws/inbox/", address))
        return await is_accepted(opened[-1])

    @async_to_sync
    async def crowd():
        try:
            assert [await connect("owner") for _ in range(3)] == [True, True, False]
            assert [await connect("other"), await connect("staff")] == [True, False]
            assert await connect("guest", "192.0.2.2")
            # Closing one makes room for another, but does not take back its opening.
            await opened.pop(0).disconnect(timeout=30)
            assert await connect("owner") != is_rate
            settings.THROTTLE = False
            assert await connect("owner")
        finally:
            for socket in opened:
                await socket.disconnect(timeout=30)

    crowd()
