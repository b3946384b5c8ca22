"""The table of a game that has one try, a deadline, and no Undo or Hint."""

from playwright.sync_api import expect

MAKE_A_LEAGUE_GAME = """
from datetime import timedelta
from django.utils import timezone
from games.models import Game
ends_at = timezone.now() + timedelta(hours=1)
Game.objects.filter(pk="{id}").update(kind="unaided-league", ends_at=ends_at)
"""
REMOVE_ITS_PLAYER = """
from clubs.services import tries
from django.db import transaction
from games.terms import Ending
with transaction.atomic():
    tries.cut_loose(tries.games().filter(pk="{id}"), Ending.REMOVED)
"""


def test_a_move_in_a_game_that_was_ended_from_outside_is_told_why(table, server):
    game = table.api("POST", "games/", {"variant": "spider-2"})
    server.manage("shell", "-c", MAKE_A_LEAGUE_GAME.format(**game))
    table.open(f"/games/{game['id']}/")
    server.manage("shell", "-c", REMOVE_ITS_PLAYER.format(**game))
    table.press("d")
    result = table.page.get_by_role("dialog", name="Game over")
    expect(result).to_contain_text("was removed from the club")


def test_a_league_game_offers_only_giving_up_and_stops_at_its_deadline(table, server):
    game = table.api("POST", "games/", {"variant": "spider-2"})
    server.manage("shell", "-c", MAKE_A_LEAGUE_GAME.format(**game))
    table.page.clock.install()
    table.open(f"/games/{game['id']}/").press("d", "u")
    expect(table.notice).to_have_text("Undo and Hint are off in this game.")
    expect(table.page.locator(".tools button:visible")).to_have_text(["Help", "More"])

    table.press("n")
    expect(table.page.locator("#game-menu .rows > :visible")).to_have_text(
        ["Pause", "Give up", "Keys"]
    )
    table.button("Give up").click()
    expect(table.page.get_by_role("alertdialog")).to_contain_text("your one try")
    table.button("Keep playing").click()

    table.saved().page.clock.fast_forward("01:00:00")
    expect(table.page.locator("#connection")).to_contain_text("Time is up")
    table.press("d")
    assert table.on_server()["seq"] == 1
    table.api("POST", f"games/{game['id']}/actions/", {"seq": 1, "actions": [{"type": "resign"}]})
    table.page.clock.fast_forward(3000)
    result = table.page.get_by_role("dialog", name="Game over")
    links = ["Review", "Play something else"]
    expect(result.get_by_role("link")).to_have_text(links)
    expect(table.page.locator("#connection")).to_be_hidden()
