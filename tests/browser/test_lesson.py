import pytest
from playwright.sync_api import expect

from games.engine import Move
from games.services.lesson import STEPS
from tests.support.axe import serious_faults
from tests.support.table import DESKTOP, UPRIGHT, TablePage


def by_touch(table, play):
    if isinstance(play, Move):
        table.tap(play.source, play.count)
    table.tap(play.target if isinstance(play, Move) else "stock")


def by_keys(table, play):
    """Presses whatever the prompt says to press."""
    keys = table.page.locator("#lesson-keys").inner_text().removeprefix("Keys: ").rstrip(".")
    expect(table.page.locator("#announcer")).to_contain_text(f"Keys: {keys}")
    table.press(*keys.lower().split(", then "))


@pytest.mark.parametrize(
    ("device", "make"),
    [(DESKTOP, TablePage.play), (DESKTOP, by_keys), (UPRIGHT, by_touch)],
    ids=["mouse", "keys", "touch"],
)
def test_a_newcomer_is_led_to_a_finished_run_and_back_to_their_game(visitor, device, make):
    table = TablePage(visitor(device, reduced_motion="reduce")).open()
    page, waiting = table.page, table.game_id
    page.get_by_role("link", name="Learn Spider in a minute").click()
    for step in STEPS:
        expect(page.locator("#lesson-prompt")).to_have_text(step.prompt)
        target = step.play.target if isinstance(step.play, Move) else "stock"
        expect(page.locator(".marker.hinted:visible")).to_have_attribute("data-over", target)
        make(table.saved().still(), step.play)
    expect(page.get_by_role("link", name="Play Spider")).to_be_focused()
    assert table.on_server()["runs"] == 1
    table.press("Enter")
    expect(table.board).to_have_attribute("data-game", waiting)


def test_other_plays_are_turned_down_kindly_and_it_can_be_skipped(table):
    before = table.open("/learn/first-game/").still().on_server()
    table.play(Move("t2", "t5"))
    expect(table.notice).to_contain_text("follow the glow")
    assert not table.cards_under(table.notice)
    table.still().play(Move("t0", "t6"))
    expect(table.notice).to_contain_text("a rank higher")
    expect(table.board.locator(".card.hinted")).to_have_attribute("data-in", "t3")
    assert table.on_server()["seq"] == before["seq"]
    assert table.agrees_with_server()
    assert not serious_faults(table.page)
    table.page.get_by_role("link", name="Skip", exact=True).click()
    expect(table.page).to_have_url("/")
