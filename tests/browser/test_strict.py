"""Choosing strict games, losing some, and finding them on the form board."""

from playwright.sync_api import expect

from tests.support.axe import serious_faults

LEAVE_FOR_A_WEEK = """
from datetime import timedelta
from django.utils import timezone
from games.models import Game
from games.services import strict
then = timezone.now() - timedelta(days=8)
Game.objects.filter(pk="{id}").update(created_at=then, clock_at=then)
strict.close_abandoned()
"""


def test_a_strict_game_is_dealt_only_on_a_press_and_counts_at_once(table, server):
    page = table.page
    menu, result = page.locator("#game-menu"), page.locator("#result")
    table.open("/play/spider-2/").button("New deal…").click()
    expect(page.get_by_role("dialog")).to_contain_text("a game that you leave is lost")
    with page.expect_response("**/me/"):
        page.get_by_role("radio", name="Rated").check()

    table.open("/play/spider-2/")
    expect(page.locator("#strict-offer")).to_be_visible()
    assert not table.on_server()["strict"]
    table.button("New rated deal").dblclick()
    expect(page.locator(".table-setting")).to_contain_text("Rated game")
    expect(page.locator(".tools button:visible")).to_have_text(["New", "Help", "More"])
    first = table.game_id
    assert table.open("/play/spider-2/").game_id == first

    table.press("h", "n")
    expect(table.notice).to_have_text("Undo and Hint are off in this game.")
    expect(menu.locator(".rows > :visible")).to_have_text(
        ["New rated deal", "Pause", "Give up", "Keys"]
    )
    assert not serious_faults(page)
    table.button("New rated deal").click()
    question = page.get_by_role("alertdialog")
    expect(question).to_contain_text("This rated game will end, and count as a loss.")
    question.get_by_role("button", name="New rated deal").click()
    expect(table.board).not_to_have_attribute("data-game", first)

    table.press("d")
    server.manage("shell", "-c", LEAVE_FOR_A_WEEK.format(**table.on_server()))
    table.open(f"/games/{table.game_id}/")
    expect(result.get_by_role("button", name="New rated deal")).to_be_visible()
    page.goto("/leaderboards/spider-2/form/")
    expect(page.locator(".standing")).to_contain_text("You have won 0 of 2 rated games")
    expect(page.locator(".house-line", has_text="Ariadne (computer)")).to_be_visible()
    assert not serious_faults(page)

    page.get_by_role("link", name="Play a rated game").click()
    table.button("Play this one").click()
    expect(page.locator("#strict-offer")).to_be_hidden()
    expect(table.button("Hint")).to_be_visible()
