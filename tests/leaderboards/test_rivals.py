"""A quiet site leads with the games that have results, and with par."""

import re

import pytest
from django.utils.html import strip_tags

from games import days
from games.models import Deal

from .support import finish


def names_in_order(page):
    rows = re.findall(r'(?s)<th scope="row".*?</th>', page.text)
    return [strip_tags(row).split()[0] for row in rows]


def test_the_boards_open_on_the_busiest_game_while_the_players_own_has_no_result(client):
    finish("ada", variant="klondike-1")
    for name in ("ada", "bob"):
        finish(name, variant="pyramid")
    text = client.get("/leaderboards/").text
    assert "<title>Pyramid leaderboard" in text
    listed = re.search(r'(?s)<nav class="played-games".*?</nav>', text)[0]
    assert re.findall(r"/leaderboards/([\w-]+)/", listed) == ["pyramid", "klondike-1"]

    finish("ada", variant="spider-1")
    assert "<title>Spider One Suit leaderboard" in client.get("/leaderboards/").text


@pytest.mark.parametrize(
    ("par", "order"), [(1300, "Par ada bob"), (1200, "ada Par bob"), (900, "ada bob Par")]
)
def test_par_takes_its_place_among_the_scores(client, par, order):
    finish("ada", 1200, day=days.today())
    finish("bob", 1000, day=days.today())
    Deal.objects.update(par=par)
    assert names_in_order(client.get("/leaderboards/spider-1/?period=daily")) == order.split()


def test_an_empty_board_still_has_par_to_beat(client):
    Deal.objects.create(variant="spider-1", day=days.today(), par=1150)
    assert names_in_order(client.get("/leaderboards/spider-1/")) == ["Par"]


def test_the_daily_page_leads_with_the_games_that_have_been_played(client):
    finish("ada", 700, variant="pyramid", day=days.today())
    finish("bob", 650, variant="pyramid", day=days.today())
    text = client.get("/daily/").text
    first = text.split('<div class="daily-levels">')[1].split("</section>")[0]
    assert "Pyramid" in first
    assert "2 players, and the best is 700" in first
    assert "Not played yet" not in first
    assert text.count('class="daily-hand"') == 6
