"""The site in a pseudo-locale, where any text that is not marked for translation stands out."""

import re
from email.header import decode_header, make_header

import pytest
from playwright.sync_api import expect

from games.engine import Resign
from tests.accounts.people import PASSWORD, link_in
from tests.support import pseudo_locale
from tests.support.api import RemotePlayer, codes
from tests.support.decks import seeded
from tests.support.duels import WIN
from tests.support.server import Server
from tests.support.table import TablePage

ANYONES_PAGES = """
    /games/ /games/?q=zzz /how-to-play/ /rules/spider-1/ /rules/klondike-3/ /rules/pyramid/ /daily/
    /daily/spider-2/archive/ /history/ /profile/ /leaderboards/ /leaderboards/duels/
    /leaderboards/spider-2/form/ /leaderboards/pyramid/form/?following=1
    /rules/freecell/ /rules/tripeaks/ /privacy/ /offline/ /accounts/inactive/ /accounts/deleted/
    /accounts/login/ /accounts/password/reset/ /accounts/password/reset/done/
    /accounts/password/reset/key/1-wrong/ /accounts/3rdparty/login/cancelled/
"""
MEMBERS_PAGES = """
    /accounts/ /accounts/email/ /accounts/delete/ /accounts/logout/ /accounts/3rdparty/ /history/
    /history/?variant=wrong /profile/ /daily/ /leaderboards/spider-1/?period=all-time
    /leaderboards/spider-1/?period=daily /leaderboards/duels/ /duels/
    /inbox/ /players/ /players/?q=bo /players/?q=zzz
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(**pseudo_locale.build(tmp_path_factory.mktemp("pseudo-locale"))) as running:
        yield running


class Reader:
    """Opens browsers in the pseudo-locale, and collects the unmarked text that they are shown."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.pages = []
        self.found = {}

    def arrive(self):
        page = self.visitor(locale=pseudo_locale.LANGUAGE, reduced_motion="reduce")
        page.expose_function("noteTexts", lambda where, texts: self.note(where, texts))
        page.add_init_script(pseudo_locale.WATCH_TEXTS)
        self.pages.append(page)
        return TablePage(page)

    def note(self, where, texts):
        for text in filter(pseudo_locale.is_unmarked, texts):
            self.found.setdefault(" ".join(text.split()), where)

    def unmarked(self):
        for page in self.pages:  # A round trip, so that every earlier report has arrived.
            page.evaluate("noteTexts('', [])")
        return "\n".join(f"{where}: {text}" for text, where in self.found.items())


@pytest.fixture
def reader(visitor):
    return Reader(visitor)


def visit(page, paths, status=200):
    for path in paths.split():
        assert page.goto(path).status == status, path


def click(page, english):
    """Press a button by its English, which the pseudo-locale keeps between its brackets."""
    page.get_by_role("button", name=re.compile(f"^⟦?{re.escape(english)}⟧?$")).last.click()


def submit(page, **fields):
    for name, value in fields.items():
        page.locator(f"main [name={name}]").fill(value)
    with page.expect_navigation():
        page.locator("main form .button").first.click()


def sign_up(page, name, password=PASSWORD):
    page.goto("/accounts/signup/")
    submit(page, username=name, email=f"{name}@example.com", password1=password, password2=password)


def test_unmarked_text_is_noticed_wherever_it_is(reader):
    page = reader.arrive().page
    page.goto("/privacy/")
    expect(page.locator("html")).to_have_attribute("lang", pseudo_locale.LANGUAGE)
    expect(page.locator("h1")).to_have_text("⟦Privacy⟧")
    page.evaluate("""() => {
      const heading = document.querySelector("h1");
      heading.append("Gone in a moment", "⟦Play⟧ Klondike", "⟦Marked⟧ Ada, KS, 12");
      heading.replaceChildren();
      heading.ariaLabel = "Only heard";
    }""")
    reader.unmarked()
    assert {"Gone in a moment", "⟦Play⟧ Klondike", "Only heard"} <= set(reader.found)
    assert "⟦Marked⟧ Ada, KS, 12" not in reader.found


def test_english_loads_no_catalogue(visitor):
    page = visitor(locale="en-US")
    page.goto("/privacy/")
    expect(page.locator("html")).to_have_attribute("lang", "en-gb")
    expect(page.locator("h1")).to_have_text("Privacy")
    expect(page.locator("script[src*=catalog]")).to_have_count(0)


def test_the_pages_that_anyone_can_read(reader):
    page = reader.arrive().page
    visit(page, ANYONES_PAGES)
    visit(page, "/nowhere/", 404)
    visit(page, "/leaderboards/spider-1/?period=12", 400)
    page.goto("/own-deal/?variant=pyramid")
    submit(page, deck="KS KS")
    expect(page.locator("main .field-error")).to_be_visible()
    submit(page, deck=" ".join(codes(seeded("pyramid", 0))))
    expect(page.locator(".deal-check")).to_be_visible()
    assert not (unmarked := reader.unmarked()), unmarked


@pytest.mark.parametrize("slug", ["spider-2", "klondike-3", "pyramid", "tripeaks"])
def test_a_guests_game_from_a_refusal_to_its_result(reader, slug):
    table = reader.arrive().deal(slug, seeded(slug, 0))
    page = table.page
    table.board.focus()
    table.press("1", "2", "Escape", "2", "3")
    expect(table.notice).to_be_visible()
    table.press("Escape", "ArrowRight", "s", "d")
    with page.expect_response("**/hint/"):
        table.saved().press("h")
    expect(table.board.locator(".hinted").first).to_be_visible()
    table.press("u", "r", "p")
    click(page, "Carry on")
    click(page, "New deal…")
    table.press("Escape")
    click(page, "Game")
    click(page, "Give up")
    expect(page.locator("#confirm")).to_be_visible()
    page.locator("#confirm-yes").click()
    expect(page.locator("#result")).to_be_visible()
    table.saved()
    assert not (unmarked := reader.unmarked()), unmarked


def test_a_guests_lesson_daily_and_replay(reader):
    table = reader.arrive().open("/learn/")
    page = table.page
    table.open("/daily/spider-2/").press("d", "n")
    table.saved()
    click(page, "Give up")
    page.locator("#confirm-yes").click()
    table.saved()
    page.locator("#share-result").click()

    game = table.deal("spider-1", seeded("spider-1", 0), [WIN[0], Resign()]).game_id
    page.goto(f"/games/{game}/replay/")
    click(page, "Step forward")
    page.locator("[data-open=about]").click()
    expect(page.locator("#deck-verdict")).not_to_be_empty()
    visit(page, f"/games/{game}/same-deal/ /accounts/ /accounts/delete/ /profile/ /daily/")
    assert not (unmarked := reader.unmarked()), unmarked


def test_members_from_sign_up_to_a_rated_duel(reader, server):
    ada, bob = reader.arrive(), reader.arrive()
    sign_up(ada.page, "Ada", "password")
    expect(ada.page.locator("main .field-error").first).to_be_visible()
    sign_up(ada.page, "Ada")
    ada.saved().page.goto(link_in(server.log))
    submit(ada.page)
    sign_up(bob.page, "Bob")
    bob.saved()

    # Two results make a chart. The shuffle is rigged, so both are wins.
    cookies = {each["name"]: each["value"] for each in ada.page.context.cookies()}
    for path in ("daily/spider-1/", "games/"):
        game = ada.api("POST", path, {"variant": "spider-1"})
        RemotePlayer(server.url, {"sessionid": cookies["sessionid"]}).play(game, *WIN)
    ada.open(f"/games/{game['id']}/")
    expect(ada.page.locator("#result")).to_be_visible()

    visit(bob.page, f"/report/?game={game['id']} /games/{game['id']}/same-deal/ /players/Ada/")
    # SVG needs a decimal point, whatever the language writes.
    assert "," not in bob.page.locator(".chart circle").first.get_attribute("cy")
    click(bob.page, "Follow")
    bob.page.get_by_role("switch", name="Rated").check()
    ada.page.goto("/duels/")
    click(bob.page, "Challenge")
    expect(bob.page.locator(".lobby")).to_be_visible()
    ada.page.locator("a[data-inbox]:visible").click()
    ada.page.locator("#inbox .primary").click()
    for table in (ada, bob):
        expect(table.board.locator(".card").first).to_be_attached()
        expect(table.page.locator("#countdown")).to_be_hidden()
        table.saved()
    click(bob.page, "Say")
    bob.page.locator("#phrases [data-say]").first.click()
    expect(ada.page.locator("#speech")).to_be_visible()
    bob.page.locator("#resign").click()
    bob.page.locator("[data-ask=resign]").click()
    for table in (ada, bob):
        expect(table.page.locator("#summary .verdict")).to_be_visible()
    bob.page.locator("#rematch").click()
    expect(ada.page.locator("#rematch-news")).not_to_be_empty()

    invitation = ada.api("POST", "duels/", {"mode": "friend"})
    for table in (ada, bob):
        table.page.goto(f"/duels/{invitation['code']}/")
    visit(ada.page, MEMBERS_PAGES)
    visit(bob.page, "/profile/ /leaderboards/spider-1/?period=all-time")
    ada.page.goto("/accounts/password/change/")
    submit(ada.page, oldpassword=PASSWORD, password1="eight legs", password2="eight legs")

    emails = re.findall(r"(?ms)^Subject: (.*?)^From: .*?\n\n(.*?)^-{79}", server.log)
    assert len(emails) == 3
    for subject, body in emails:
        reader.note("email", [str(make_header(decode_header(subject))), *body.split("\n\n")])
    assert not (unmarked := reader.unmarked()), unmarked
