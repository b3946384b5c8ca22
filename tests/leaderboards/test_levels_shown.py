"""Where a level and achievements appear, and who may see them."""

import json
import re

import pytest
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from accounts.export import export
from accounts.models import User
from accounts.removal import delete_player
from leaderboards.made_up import History
from leaderboards.models import Career
from leaderboards.services.rebuild import rebuild
from tests.support import puzzles

from .support import career, finish, signed_in, user


def line(player, game):
    told = player.get(f"games/{game.pk}/highlights/").body["highlights"]
    return [each["text"] for each in told if each["code"] == "earned"]


def page(player, path):
    return player.client.get(path).content.decode()


def test_a_result_says_in_one_line_what_it_earned():
    ada = signed_in("ada")
    assert line(ada, finish("ada", won=True)) == [
        "+160 XP. You reached level 2. New achievements: Quick fingers, First thread."
    ]
    assert line(ada, finish("ada", won=True, hints=1)) == ["+40 XP."]
    assert line(ada, finish("ada", moves=2)) == []
    assert line(ada, finish("ada", won=True, kind="practice")) == []


def test_the_profile_today_and_the_api_agree(stranger):
    ada = signed_in("ada")
    finish("ada", won=True)
    for shown in (page(ada, "/profile/"), page(ada, "/today/"), page(stranger, "/players/ada/")):
        assert "140 XP to level 3" in shown
    assert "Within reach" in page(ada, "/profile/")
    assert "Within reach" not in page(stranger, "/players/ada/")
    told = stranger.get("players/ada/").body
    assert told["level"] == {"number": 2, "title": "Spiderling", "experience": 160, "to_next": 140}
    found = {each["code"]: each for each in told["achievements"]}
    assert [found["hundred_wins"][key] for key in ("progress", "target", "earned_at")] == [
        1,
        100,
        None,
    ]
    assert found["first_win"]["earned_at"].startswith("2026-03-04T12")
    assert ada.get("achievements/").body["achievements"] == told["achievements"]


def test_the_classics_that_are_still_to_win_are_named_to_their_player():
    for slug in ("spider-2", "klondike-3", "pyramid"):
        finish("ada", won=True, variant=slug)
    named = re.findall(r"Still to win:(.+?)</p>", page(signed_in("ada"), "/profile/"), re.S)
    assert {" ".join(strip_tags(each).split()) for each in named} == {"FreeCell, TriPeaks"}
    assert "Still to win" not in page(signed_in("bob"), "/players/ada/")


def test_a_new_visitor_sees_what_there_is_to_earn_and_nothing_is_stored(player):
    assert "Win Spider Four Suits without Undo." in page(player, "/profile/")
    assert player.get("achievements/").body["level"]["number"] == 1
    assert not User.objects.exists()


def test_one_setting_hides_it_all_and_loses_nothing(stranger):
    ada = signed_in("ada")
    ada.post("me/", {"preferences": {"collect": False}}, "PATCH")
    assert line(ada, finish("ada", won=True)) == []
    finish("bob", won=True)
    for viewer, path in (
        (ada, "/profile/"),
        (ada, "/today/"),
        (ada, "/players/bob/"),
        (stranger, "/players/ada/"),
    ):
        assert "#achievements" not in page(viewer, path)
        assert 'id="achievements"' not in page(viewer, path)
    assert "level" not in stranger.get("players/ada/").body
    assert "latest" not in ada.get("achievements/").body
    ada.post("me/", {"preferences": {"collect": True}}, "PATCH")
    assert "Level 2" in page(ada, "/profile/")


def test_they_are_exported_and_deleted():
    finish("ada", won=True)
    data = json.loads("".join(export(player=user("ada"))))
    assert data["level"]["experience"] == 160
    earned = {each["code"] for each in data["achievements"] if each["earned_at"]}
    assert earned == {"quick", "first_win"}
    delete_player(player=user("ada"))
    assert not Career.objects.exists()


def test_a_guest_has_them_and_brings_them_on_signing_in(transactional_db, player):
    puzzles.make_puzzle()
    attempt = puzzles.play(player, puzzles.open_puzzle(player), *puzzles.ANSWER)
    assert player.get("achievements/").body["latest"] == {"id": attempt["id"], "text": "+10 XP."}
    finish(User.objects.get().username, won=True)
    finish("ada", won=True)
    User.objects.filter(username="ada").update(password=make_password("a long phrase"))
    player.client.handler.enforce_csrf_checks = False
    player.client.post("/accounts/login/", {"login": "ada", "password": "a long phrase"})
    assert player.get("achievements/").body["level"]["experience"] == 10 + 160 + 60
    assert list(Career.objects.all()) == [career("ada")]


@pytest.mark.parametrize("games", [1_000, pytest.param(20_000, marks=pytest.mark.long)])
def test_the_pages_take_as_many_queries_after_many_games_as_after_few(games):
    counts = []
    for number in (50, games):
        History(days=100, seed=1).fill(players=1, games=number, progress=lambda made: None)
        rebuild()
        name = User.objects.last().username
        player = signed_in(name)
        assert career(name).figures["wins"] > number / 20
        for path in ("/profile/", "/today/", f"/api/v1/players/{name}/"):
            page(player, path)
            with CaptureQueriesContext(connection) as queries:
                assert player.client.get(path).status_code == 200
            counts.append(len(queries))
    assert counts[:3] == counts[3:]
