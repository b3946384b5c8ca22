"""A rated game, from the deal to the board, on a site whose solver is off."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.expert.playing import warm_up
from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN
from tests.support.server import Server
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

from .contests import hurry, sign_up

pytestmark = pytest.mark.long

#: The rigged deal is an easy one, so the expert's loss has to be arranged.
EXPERT_LOSES = """
from leaderboards.models import RatedGame
from leaderboards.services.rebuild import rebuild
row = RatedGame.objects.get(pk="{id}")
row.stored_rivals[-1].update(won=False, progress=39, turned_up=41)
row.save()
rebuild()
"""


@pytest.fixture(scope="module")
def site():
    warm_up()
    with Server(**RIGGED) as running:
        yield running


@pytest.mark.parametrize(("device", "name"), [(DESKTOP, "ada"), (UPRIGHT, "bob")])
def test_a_guest_meets_the_house_shares_the_win_and_signs_up(visitor, site, device, name):
    table = TablePage(visitor(device, base_url=site.url))
    page, result = table.page, table.page.locator("#result")
    table.open("/play/spider-1/#strict").button("New rated deal").first.click()
    expect(page.locator(".table-setting")).to_contain_text("Rated game")
    game = table.game_id
    hurry(table, WIN[:-1])
    table.play(WIN[-1])
    titles = ["Ariadne (computer)", "Tess (computer)", "Pip (computer)"]
    expect(result.locator(".rivals a")).to_have_text(titles, timeout=60_000)
    expect(result.locator(".rating-change")).to_contain_text("Your rating")
    assert "/numba/" not in Path(f"/proc/{site.process.pid}/maps").read_text()

    result.get_by_role("link", name="Tess (computer)").click()
    expect(page.locator(".table-name")).to_contain_text("Tess (computer)")
    expect(page.locator("#board .card")).to_have_count(104)
    table.press("End")
    expect(page.locator("#board [data-in=done]")).to_have_count(104)
    assert not serious_faults(page)

    site.manage("shell", "-c", EXPERT_LOSES.format(id=game))
    table.open(f"/games/{game}/")
    expect(result.locator(".feat")).to_contain_text("You won a deal that the expert lost.")
    expect(result.get_by_role("button", name="Share")).to_be_in_viewport()
    rating = result.locator(".rating-change b").inner_text()
    assert not serious_faults(page)

    upright = page.viewport_size
    page.set_viewport_size(SIDEWAYS["viewport"])
    expect(result.get_by_role("button", name="New rated deal")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(upright)

    sign_up(table, name)
    page.goto("/leaderboards/spider-1/form/")
    expect(page.locator(".standing")).to_contain_text(f"your rating is {rating}")
    expect(page.locator(".house-line")).to_have_count(3)
    assert not serious_faults(page)
    page.goto("/profile/")
    expect(page.get_by_role("img", name="Rating in Spider One Suit")).to_be_visible()

    stranger = visitor(device, base_url=site.url)
    stranger.goto(f"/games/{game}/same-deal/")
    expect(stranger.locator(".feat")).to_contain_text(f"{name} won a deal of Spider One Suit that")
    expect(stranger.locator(".rivals a")).to_have_text(titles)
    assert not serious_faults(stranger)
