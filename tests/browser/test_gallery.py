"""Finding a game: the gallery, the rule pages and each table's address."""

import pytest
from playwright.sync_api import expect

from tests.support.api import DEAL
from tests.support.axe import serious_faults
from tests.support.fitting import SMALLEST
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

pytestmark = pytest.mark.long


def names(page):
    return page.locator(".game:visible h3")


@pytest.mark.parametrize("script", [True, False])
def test_searching_and_starring(visitor, script):
    page = visitor(java_script_enabled=script)

    def search(text):
        page.get_by_role("searchbox").fill(text)
        if not script:
            page.keyboard.press("Enter")

    page.goto("/games/?q=snap")
    expect(page.get_by_text("No game matches that")).to_be_visible()
    search("Will o'")
    expect(names(page)).to_have_text(["Will o’ the Wisp"])
    search("klon")
    expect(names(page)).to_have_text(["Klondike Draw One", "Klondike Draw Three"])
    star = page.get_by_role("button", name="Favourite: Klondike Draw Three")
    for is_favourite, first in (("true", "Klondike Draw Three"), ("false", "Spider One Suit")):
        with page.expect_response("**/favourites/**"):
            star.click()
        expect(star).to_have_attribute("aria-pressed", is_favourite)
        page.wait_for_load_state()
        page.goto("/games/")
        expect(names(page).first).to_have_text(first)


def test_a_star_that_is_not_saved_says_so(visitor):
    page = visitor()
    page.goto("/games/?q=beetle")
    page.context.set_offline(True)
    page.get_by_role("button", name="Favourite: Beetle").click()
    expect(page.get_by_text("That favourite was not saved")).to_be_visible()
    expect(page.locator("#beetle .star")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (SMALLEST, "dark")])
def test_from_the_gallery_to_a_table_and_its_rules(visitor, device, scheme):
    table = TablePage(page := visitor(device, color_scheme=scheme))

    def check():
        assert not serious_faults(page)
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]

    page.goto("/games/?q=progressive")
    check()
    page.locator(".game:visible").click(position={"x": 40, "y": 40})
    assert table.on_server()["variant"] == "progressive-spider"
    table.help("Rules")
    expect(page).to_have_title("How to play Progressive Spider · Spinneret")
    check()


@pytest.mark.parametrize("device", [DESKTOP, SIDEWAYS, UPRIGHT])
def test_play_is_one_tap_from_the_table_and_leads_with_the_familiar_five(visitor, device):
    page = TablePage(visitor(device, reduced_motion="reduce")).open().page
    page.get_by_role("link", name="Play", exact=True).click()
    for place, slug in enumerate(("spider-1", "klondike-1", "freecell", "pyramid", "tripeaks")):
        link = names(page).nth(place).get_by_role("link")
        expect(link).to_have_attribute("href", f"/play/{slug}/")
        expect(link).to_be_in_viewport()


def test_the_address_keeps_to_the_game_on_the_table(visitor):
    table = TablePage(visitor(reduced_motion="reduce"))
    page, first = table.page, table.open("/play/spider-2/").game_id
    table.press("n")
    table.button("New deal").click()
    expect(table.board).not_to_have_attribute("data-game", first)
    expect(page).to_have_url("/play/spider-2/")

    table.choose_level("Four suits")
    expect(page).to_have_url("/play/spider-4/")
    expect(page).to_have_title("Spider Four Suits · Spinneret")
    dealt = table.game_id
    table.press("d", "n")
    table.button("Restart this deal").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Restart").click()
    expect(table.board).not_to_have_attribute("data-game", dealt)
    restarted = table.game_id
    page.reload()
    expect(page).to_have_url("/play/spider-4/")
    assert table.saved().game_id == restarted


def test_switching_level_returns_to_the_game_saved_there(table):
    saved = table.api("POST", "games/", {"variant": "spider-4"})
    table.api("POST", f"games/{saved['id']}/actions/", {"seq": 0, "actions": [DEAL]})
    assert table.open().on_server()["variant"] == "spider-1"
    table.choose_level("Four suits")
    expect(table.board).to_have_attribute("data-game", saved["id"])
    expect(table.page).to_have_url("/")
    expect(table.notice).to_contain_text("Back to your unfinished game")


@pytest.mark.parametrize("device", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_says_which_game_and_kind_of_deal_it_is(visitor, device):
    setting = TablePage(visitor(device)).open("/play/scorpion/").page.locator(".table-setting")
    expect(setting.get_by_text("Scorpion")).to_be_in_viewport(ratio=1)
    expect(setting.get_by_text("Random deal")).to_be_in_viewport(ratio=1)


def test_klondike_offers_its_other_draw_whose_waste_shows_every_suit(visitor):
    table = TablePage(visitor(UPRIGHT, reduced_motion="reduce")).open("/play/klondike-1/")
    table.choose_level("Draw three")
    expect(table.page).to_have_url("/play/klondike-3/")
    table.saved().tap("stock")
    first, second, top = table.on_server()["piles"]["waste"]
    faces = table.board.locator('[data-in="waste"] use')
    drawn = faces.evaluate_all("(all) => all.map((use) => use.getAttribute('href'))")
    assert set(drawn) == {f"#edge-{first}", f"#edge-{second}", f"#large-{top}"}
