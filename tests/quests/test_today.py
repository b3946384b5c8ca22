from copy import copy
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from quests.models import Quest
from tests.accounts.people import submit
from tests.support.api import DEAL, RESIGN
from tests.support.quests import SPIDER, do

from .support import TODAY, member

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Auckland", 15), ("America/Los_Angeles", 14), ("../Mars", 14)]
)
def test_a_visitor_is_shown_their_own_day_and_looking_makes_nothing(client, zone, day):
    client.cookies["time_zone"] = zone
    page = client.get("/today/")
    assert page.context["day"].day == day
    assert ("being-made" in page.text) == (day == 15)
    assert Quest.objects.count() == 5


@pytest.mark.parametrize("path", ["today/2030-01-31", "today/2030-03-16", "quests/2030-01-31/1"])
def test_a_day_that_is_not_open_leads_to_today_and_says_why(client, path):
    page = client.get(f"/{path}/", follow=True)
    assert page.context["day"] == TODAY
    assert "There are no quests for that day." in page.text


def test_the_calendar_opens_this_month_and_the_last(player):
    do(player, TODAY, SPIDER)
    page = player.client.get("/today/").text
    assert "14 March: 1 of 5 done" in page
    assert ("/today/2030-03-13/" in page, "/today/2030-03-15/" in page) == (True, False)
    for month in ("2030-02", "1999-01"):
        assert "/today/2030-02-01/" in player.client.get(f"/today/?month={month}").text


def test_the_daily_deals_are_in_the_players_own_games(player):
    submit(player.client, "/games/favourites/scorpion/")
    player.play(player.post("daily/pyramid/").body, DEAL, RESIGN)
    dailies = player.client.get("/today/").context["dailies"]
    assert [(variant.slug, bool(game)) for variant, game in dailies] == [
        ("scorpion", False),
        ("pyramid", True),
        ("spider-1", False),
    ]


def test_league_deals_and_challenges_wait_for_their_player():
    ada, bob = member("Ada"), member("Bob")
    duel = bob.post("duels/", {"mode": "friend", "opponent": "Ada"}).body
    club = ada.post("clubs/", {"name": "<Weavers>"}).body
    terms = {"variant": "pyramid", "deals": 2, "weeks": 1, "aids": True}
    assert ada.post(f"clubs/{club['id']}/leagues/", terms).status == 201

    page = ada.client.get("/today/").text
    assert all(text in page for text in (duel["code"], "Bob", "&lt;Weavers&gt;", "2 deals to play"))
    assert "Waiting for you" not in bob.client.get("/today/").text


@pytest.mark.parametrize("games", [200, pytest.param(20_000, marks=pytest.mark.long)])
def test_today_and_the_profile_take_a_fixed_number_of_queries(player, games):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert player.client.get("/today/").status_code == 200
            assert 'id="badges"' in player.client.get("/profile/").text
        return len(made)

    do(player, TODAY, SPIDER)
    player.play(player.deal(), DEAL, RESIGN)
    at_first, patterns = queries(), list(Game.objects.all())
    copies = [copy(patterns[number % 2]) for number in range(games)]
    for number, game in enumerate(copies):
        game.pk, game.quest_day = uuid4(), game.quest_day and TODAY - timedelta(number // 10)
    Game.objects.bulk_create(copies)
    assert queries() == at_first
