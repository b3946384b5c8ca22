import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN
from tests.support.puzzles import ANSWER, stock
from tests.support.server import Server
from tests.support.table import DESKTOP, TablePage

from .accounts import NARROW
from .contests import by_script

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server():
    with Server(**RIGGED) as running:
        yield running


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (NARROW, "dark")], ids=["desktop", "narrow"]
)
def test_a_guests_first_win_leads_to_their_achievements(visitor, server, device, scheme):
    table = TablePage(visitor(device, color_scheme=scheme, reduced_motion="reduce")).open()
    page, game = table.page, table.api("POST", "games/", {"variant": "spider-1"})
    by_script(table, server).play(game, *WIN)
    table.open(f"/games/{game['id']}/")
    expect(page.locator("#result")).to_contain_text("+160 XP. You reached level 2.")
    page.goto("/today/")
    assert not serious_faults(page)
    page.get_by_role("link", name="Level 2 Spiderling 140 XP to level 3").click()

    section = page.get_by_role("region", name="Achievements")
    expect(section.get_by_role("heading", name="Within reach")).to_be_in_viewport()
    section.locator("summary", has_text="Persistence").press("Enter")
    expect(section.get_by_role("listitem").filter(has_text="First thread")).to_contain_text(
        "Earned"
    )
    assert not serious_faults(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]


def test_a_puzzle_says_what_it_earned(visitor, server):
    stock(server, 1)
    table = TablePage(visitor(reduced_motion="reduce")).open("/puzzles/daily/")
    for move in ANSWER:
        table.saved().still().play(move)
    expect(table.page.locator("#earned")).to_have_text("+10 XP.")
