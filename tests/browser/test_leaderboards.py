import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.fitting import misfits
from tests.support.server import Server
from tests.support.table import DESKTOP, UPRIGHT, TablePage

from .accounts import NARROW, sign_up

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server():
    """A site of its own, with boards long enough to have pages."""
    with Server(SPINNERET_THROTTLE="off") as running:
        running.manage("make_up_history", "--players=60", "--games=900", "--days=3", "-v0")
        yield running


def click(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def deal_and_give_up(table):
    table.press(*"ddddd")
    table.saved().press("n")
    table.button("Give up").click()
    table.page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    expect(table.page.locator("#result")).to_be_visible()
    return table.on_server()


def test_a_guest_signs_up_and_finds_their_daily_result_everywhere(table):
    page = table.page
    as_guest = deal_and_give_up(table.open())
    page.goto("/leaderboards/")
    expect(page.get_by_text("guests are not listed")).to_be_visible()
    click(page, "Sign up to take your place")
    sign_up(page, "arachne")
    page.wait_for_url(lambda url: "signup" not in url)
    of_the_day = deal_and_give_up(table.open("/daily/spider-1/"))

    page.goto("/leaderboards/")
    own_score = page.locator("#you .score")
    expect(own_score).to_have_text(str(max(as_guest["score"], of_the_day["score"])))
    click(page, "Show my place")
    expect(page.locator("#you")).to_be_in_viewport()
    page.get_by_role("navigation", name="Period").get_by_text("Daily deal").click()
    expect(page.get_by_text("The daily deal of")).to_be_visible()
    expect(own_score).to_have_text(str(of_the_day["score"]))

    page.locator("#you").get_by_role("link", name="arachne", exact=True).click()
    expect(page.locator(".totals dd")).to_have_text(["2", "0", "0%", "1"])
    expect(page.get_by_role("img", name="Score in the last 2 games")).to_be_visible()
    page.get_by_role("link", name=f"played with a score of {of_the_day['score']}").click()
    expect(own_score).to_have_text(str(of_the_day["score"]))


def test_following_a_player_narrows_the_board_until_they_are_unfollowed(visitor):
    page = visitor()
    page.goto("/leaderboards/")
    names = page.get_by_role("rowheader").get_by_role("link")
    third = names.nth(2).inner_text()
    click(page, third)
    page.get_by_role("button", name="Follow", exact=True).click()
    expect(page.get_by_role("button", name="Unfollow")).to_be_visible()
    click(page, "Boards")
    click(page, "People I follow")
    expect(names).to_have_text([third])
    page.get_by_role("button", name="Menu").click()
    click(page, "Statistics")
    page.get_by_role("button", name=f"Unfollow {third}").click()
    expect(page.get_by_role("heading", name="Following")).to_have_count(0)


def test_the_choices_are_kept_from_game_to_game_and_day_to_day(visitor):
    page = visitor()
    page.goto("/leaderboards/?period=daily")
    click(page, "No Undo or Hint")
    click(page, "The day before")
    page.get_by_text("More…").click()
    click(page, "Scorpion")
    expect(page.get_by_role("heading", name="No results that day")).to_be_visible()
    page.get_by_label("Day", exact=True).fill("2024-02-29")
    page.get_by_role("button", name="Go").click()
    expect(page.get_by_text("The daily deal of Thursday 29 February 2024")).to_be_visible()
    assert page.url.endswith("/scorpion/?period=daily&unaided=1&day=2024-02-29")
    click(page, "No Undo or Hint")
    page.wait_for_url("**/scorpion/?period=daily&day=2024-02-29")


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (NARROW, "dark")], ids=["desktop", "narrow"]
)
def test_the_pages_are_accessible_and_fit_the_screen(visitor, device, scheme):
    page = visitor(device, color_scheme=scheme)
    board = TablePage(page).api("GET", "leaderboards/spider-1/")
    profile = f"/players/{board['results'][0]['player']}/?game=spider-1"
    for path in ("/leaderboards/", "/leaderboards/?period=daily&following=1", profile, "/profile/"):
        assert page.goto(path).ok
        assert not serious_faults(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_boards_fit_a_phone_in_large_text(visitor, language):
    page = visitor(UPRIGHT, locale=language)
    browser = page.context.new_cdp_session(page)
    for path in ("spider-1/", "spider-1/?period=daily", "spider-1/form/", "duels/"):
        page.goto(f"/leaderboards/{path}")
        for size in (20, 24, 32):
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            expect(page.locator("html")).to_have_css("font-size", f"{size}px")
            page.evaluate("document.querySelectorAll('dialog').forEach((each) => each.remove())")
            assert misfits(page) == [], (path, size)


def test_a_phone_shows_how_each_game_ended_and_its_aids_and_can_report_it(visitor):
    page = visitor(NARROW)
    page.goto("/leaderboards/spider-1/")
    results = TablePage(page).api("GET", "leaderboards/spider-1/")["results"]
    assert any(each["undos"] for each in results)
    for result, shown in zip(results, page.get_by_role("rowheader").all_inner_texts(), strict=True):
        assert ("Won" if result["won"] else "Lost") in shown
        assert (f"{result['undos']} undo" in shown) == bool(result["undos"])
        assert (f"{result['hints']} hint" in shown) == bool(result["hints"])

    click(page, f"Report {results[0]['player']}")
    page.get_by_label("What should they know?").fill("Nobody is that quick.")
    assert not serious_faults(page)
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_text("The moderators have your report.")).to_be_visible()
    assert page.url.endswith("/leaderboards/spider-1/")
