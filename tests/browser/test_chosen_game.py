"""Practice never hides a game that counts."""

import pytest
from playwright.sync_api import expect

from tests.support.api import DEAL, RESIGN, move
from tests.support.table import DESKTOP, UPRIGHT, TablePage

pytestmark = pytest.mark.long


def played(table, actions, **asked):
    game = table.api("POST", "games/", asked)
    return table.api("POST", f"games/{game['id']}/actions/", {"seq": 0, "actions": actions})


def go_back(table, link, game):
    with table.page.expect_navigation():
        table.page.get_by_role("link", name=link).click()
    assert table.saved().game_id == game["id"]
    # The board says that it has opened the game, which takes a moment.
    for _ in range(100):
        if table.api("GET", f"variants/{game['variant']}/saved/")["game"] == game["id"]:
            break
        table.page.wait_for_timeout(50)


@pytest.mark.parametrize("device", [DESKTOP, UPRIGHT], ids=["desktop", "phone"])
def test_a_retry_leaves_a_strict_game_in_view(visitor, device):
    table = TablePage(visitor(device))
    lost = played(table, [DEAL, DEAL, RESIGN], variant="spider-1")
    strict = table.api("POST", "games/", {"variant": "spider-1", "strict": True})
    retry = table.api("POST", f"games/{lost['id']}/practice/", {"seq": 1})
    assert table.open().game_id == retry["id"]
    expect(table.page.locator(".banner.set-aside")).to_contain_text("lost if left for a week")
    go_back(table, "Go back to it", strict)
    assert table.open().game_id == strict["id"]
    expect(table.page.locator(".set-aside")).to_have_count(0)


@pytest.mark.parametrize("device", [DESKTOP, UPRIGHT], ids=["desktop", "phone"])
def test_a_numbered_deal_gives_way_to_the_ranked_game_for_good(visitor, device):
    table = TablePage(visitor(device))
    ranked = played(table, [move("t0", "c0")], variant="freecell")
    numbered = played(table, [move("t0", "c0")], variant="freecell", number=1)
    assert table.open("/play/freecell/").game_id == numbered["id"]
    table.button("Play this one").click()
    expect(table.page.locator(".banner.set-aside")).to_have_count(0)
    table.button("More").click()
    go_back(table, "Go back to your other game", ranked)
    assert table.open("/play/freecell/").game_id == ranked["id"]


def test_the_way_back_goes_with_the_game(table):
    played(table, [move("t0", "c0")], variant="freecell")
    table.api("POST", "games/", {"variant": "freecell", "number": 1})
    table.open("/play/freecell/").press("n")
    table.button("New deal").click()
    table.button("End it and deal").click()
    expect(table.page.locator(".set-aside")).to_have_count(0)
