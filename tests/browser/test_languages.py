"""A walk in Russian, where unmarked or untranslated text stands out, and on the smallest phone."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from email import message_from_string, policy
from functools import cache

import polib
import pytest
from django.conf import settings
from playwright.sync_api import expect

from core.catalogues import DOMAINS, catalogue_path
from games.engine import Resign
from tests.accounts.people import PASSWORD, link_in
from tests.support import fitting, puzzles, quests
from tests.support.api import codes
from tests.support.decks import seeded
from tests.support.duels import RIGGED, WIN
from tests.support.reader import ANYONES_PAGES, Reader
from tests.support.server import Server
from tests.support.table import TablePage

from .contests import by_script

pytestmark = pytest.mark.long

MEMBERS_PAGES = """
    /accounts/ /accounts/email/ /accounts/delete/ /accounts/logout/ /accounts/3rdparty/ /history/
    /history/?variant=wrong /profile/ /daily/ /leaderboards/spider-1/?period=all-time
    /leaderboards/spider-1/?period=daily /leaderboards/duels/ /duels/
    /accounts/2fa/ /inbox/ /players/ /players/?q=бо /players/?q=ъъъ
"""


@pytest.fixture(scope="module")
def server():
    with Server(**RIGGED) as running:
        yield running


@pytest.fixture
def reader(visitor):
    return Reader(visitor)


@cache
def russian():
    found = defaultdict(set)
    for domain in DOMAINS:
        for entry in polib.pofile(catalogue_path(settings.CATALOGUES_DIR, "ru", domain)):
            found[entry.msgid].add(re.escape(entry.msgstr))
    return {text: re.compile(f"^({'|'.join(each)})$") for text, each in found.items()}


def click(page, label):
    """Press a button by its English."""
    page.get_by_role("button", name=russian()[label]).last.click()


def submit(page, **fields):
    for name, value in fields.items():
        page.locator(f"main [name={name}]").fill(value)
    with page.expect_navigation():
        page.locator("main form .button:not([data-reveal])").first.click()


def sign_up(page, name, password=PASSWORD):
    page.goto("/accounts/signup/")
    email = f"{ord(name[0])}@example.com"
    submit(page, username=name, email=email, password1=password)


def test_english_and_misfits_are_noticed_wherever_they_are(reader):
    page = reader.arrive(fitting.SMALLEST).page
    page.goto("/privacy/")
    page.evaluate("""() => {
      const heading = document.querySelector("h1");
      heading.append("Gone in a moment", "Играть в Klondike", "Ада, KS, 12");
      heading.replaceChildren();
      heading.ariaLabel = "Only heard";
      const [first, second] = document.querySelectorAll("#languages [lang]");
      Object.assign(first.style, { width: "2rem", minWidth: 0, padding: 0 });
      second.style.translate = "0 calc(100% + 0.6rem)";
    }""")
    reader.faults()
    assert set(reader.found) == {"Gone in a moment", "Играть в Klondike", "Only heard"}
    assert fitting.misfits(page) == ["cut off: English", "overlap: Deutsch / Español"]


def test_a_language_is_chosen_in_the_middle_of_a_game_and_only_it_is_loaded(visitor):
    table, loaded = TablePage(visitor(locale="en-US", reduced_motion="reduce")), []
    page = table.page
    page.on("request", lambda request: loaded.extend(re.findall(r"/i18n/(\w+)\.", request.url)))
    table.open().press("d")
    game, cards = table.saved().game_id, table.shows("t0")
    assert loaded == []

    table.open("/de/")
    table.button("Menü").click()
    table.button("Sprache").click()
    with page.expect_navigation(url="/"):
        table.button("Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert (table.saved().game_id, table.shows("t0"), set(loaded)) == (game, cards, {"de", "ru"})

    queen = page.locator("#card-QS .art-rank")
    shown = "paths => paths.map((path) => getComputedStyle(path).display)"
    assert queen.evaluate_all(shown) == ["inline", "none"]
    click(page, "Settings")
    page.locator("[name=local_letters]").check()
    assert queen.evaluate_all(shown) == ["none", "inline"]


def test_the_pages_that_anyone_can_read(reader):
    table = reader.arrive()
    page = table.page
    reader.visit(table, ANYONES_PAGES)
    reader.visit(table, "/nowhere/", 404)
    reader.visit(table, "/leaderboards/spider-1/?period=12", 400)
    page.goto("/own-deal/?variant=pyramid")
    submit(page, deck="KS KS")
    expect(page.locator("main .field-error")).to_be_visible()
    submit(page, deck=" ".join(codes(seeded("pyramid", 0))))
    expect(page.locator(".deal-check")).to_be_visible()
    assert not (faults := reader.faults()), faults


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
    reader.visit(table)
    table.press("u", "r", "p")
    click(page, "Carry on")
    click(page, "New deal…")
    table.press("Escape")
    page.locator("[data-open=game-menu]").click()
    click(page, "Give up")
    expect(page.locator("#confirm")).to_be_visible()
    page.locator("#confirm-yes").click()
    expect(page.locator("#result")).to_be_visible()
    table.saved()
    assert not (faults := reader.faults()), faults


def test_a_guests_lesson_daily_and_replay(reader):
    table = reader.arrive().open("/learn/first-game/")
    page = table.page
    reader.visit(table, "/learn/ /learn/mistakes/ /learn/course/digging/")
    table.open("/daily/spider-2/").press("d", "n")
    table.saved()
    click(page, "Give up")
    page.locator("#confirm-yes").click()
    table.saved()
    page.locator("#share-result").click()

    game = table.deal("spider-1", seeded("spider-1", 0), [WIN[0], Resign()]).game_id
    page.goto(f"/games/{game}/replay/")
    reader.visit(table)
    click(page, "Step forward")
    page.locator("[data-open=about]").click()
    expect(page.locator("#deck-verdict")).not_to_be_empty()
    reader.visit(table, f"/games/{game}/same-deal/ /accounts/ /accounts/delete/ /profile/ /daily/")
    assert not (faults := reader.faults()), faults


def test_members_from_sign_up_to_a_rated_duel(reader, server):
    ada, bob = reader.arrive(), reader.arrive()
    sign_up(ada.page, "Ада", "password")
    expect(ada.page.locator("main .field-error").first).to_be_visible()
    sign_up(ada.page, "Ада")
    ada.saved().page.goto(link_in(server.log))
    submit(ada.page)
    sign_up(bob.page, "Боря")
    bob.saved()

    # Two results make a chart. The shuffle is rigged, so both are wins.
    for path in ("daily/spider-1/", "games/"):
        game = ada.api("POST", path, {"variant": "spider-1"})
        by_script(ada, server).play(game, *WIN)
    ada.open(f"/games/{game['id']}/")
    expect(ada.page.locator("#result")).to_be_visible()

    reader.visit(bob, f"/report/?game={game['id']} /games/{game['id']}/same-deal/ /players/Ада/")
    ada.page.goto("/profile/")
    for group in ada.page.locator("#achievements summary").all():
        group.click()
    reader.visit(ada, "/profile/ /today/")
    bob.page.goto("/players/Ада/")
    # SVG needs a decimal point, whatever the language writes.
    assert "," not in bob.page.locator(".chart circle").first.get_attribute("cy")
    click(bob.page, "Follow")
    bob.page.get_by_role("switch", name=russian()["Rated"]).check()
    ada.page.goto("/duels/")
    click(bob.page, "Challenge")
    expect(bob.page.locator(".lobby")).to_be_visible()
    ada.page.locator("a[data-inbox]:visible").click()
    ada.page.locator("#inbox .primary").click()
    for table in (ada, bob):
        expect(table.board.locator(".card").first).to_be_attached()
        expect(table.page.locator("#countdown")).to_be_hidden()
        table.saved()
    reader.visit(bob)
    click(bob.page, "Say")
    bob.page.locator("#phrases [data-say]").first.click()
    expect(ada.page.locator("#speech")).to_be_visible()
    bob.page.locator("#resign").click()
    bob.page.locator("[data-ask=resign]").click()
    for table in (ada, bob):
        expect(table.page.locator("#summary .verdict")).to_be_visible()
    reader.visit(ada)
    bob.page.locator("#rematch").click()
    expect(ada.page.locator("#rematch-news")).not_to_be_empty()

    recorded = bob.api("POST", "duels/", {"mode": "friend", "opponent": "Ада", "recorded": True})
    path = f"duels/{recorded['code']}/"
    reader.visit(bob, f"/{path}")
    bob.api("POST", f"{path}resign/")
    for table in (ada, bob):
        reader.visit(table, f"/{path} /duels/ /inbox/")
    for route in ("join", "resign"):
        ada.api("POST", f"{path}{route}/")
        reader.visit(ada, f"/{path}")
    reader.visit(ada, f"/{path}replays/ /inbox/ /duels/email/stop/wrong/")

    invitation = ada.api("POST", "duels/", {"mode": "friend"})
    for table in (ada, bob):
        reader.visit(table, f"/duels/{invitation['code']}/")
    reader.visit(ada, MEMBERS_PAGES)
    reader.visit(bob, "/profile/ /leaderboards/spider-1/?period=all-time")
    ada.page.goto("/accounts/password/change/")
    submit(ada.page, oldpassword=PASSWORD, password1="eight legs")

    club = ada.api("POST", "clubs/", {"name": "Кругопряды"})
    reader.visit(ada, f"/clubs/{club['id']}/ /clubs/{club['id']}/leagues/new/")
    ada.api("POST", f"clubs/{club['id']}/leagues/", {"variant": "spider-1"})
    pages = (
        f"/clubs/{club['id']}/{page}"
        for page in ("", "members/", "settings/", "leave/", "schedule/", "notice/", "races/")
    )
    reader.visit(ada, " ".join(["/clubs/", *pages]))
    reader.visit(ada, f"/clubs/{club['id']}/enrol/ /clubs/{club['id']}/cards/ /card/ /card/who/")

    emails = re.findall(r"(?ms)^Content-Type: text/plain.*?(?=^-{79})", server.log)
    assert len(emails) == 3
    for email in (message_from_string(each, policy=policy.default) for each in emails):
        reader.note("email", [email["Subject"], *email.get_payload().split("\n\n")])
    assert not (faults := reader.faults()), faults


def test_a_race_from_its_room_to_its_podium(reader, server):
    ada, bob = reader.arrive(), reader.arrive()
    ada.page.goto("/races/")
    ada.page.locator("#new-race [name=rounds]").select_option("1")
    ada.page.locator("#new-race [name=name]").fill("Вера")
    with ada.page.expect_navigation():
        click(ada.page, "Set up the race")
    bob.page.goto(room := ada.page.url)
    reader.visit(bob)
    for name, outcome in [("ВЕРА", "#fault"), ("Гена", "#news")]:
        bob.page.locator("#join [name=name]").fill(name)
        click(bob.page, "Join the race")
        expect(bob.page.locator(outcome)).not_to_be_empty()
    expect(ada.page.locator("#lanes .lane-name")).to_have_text(["Вера", "Гена"])
    reader.visit(ada)
    ada.page.locator("#next").click()
    for table in (ada, bob):
        expect(table.pile("t0")).to_have_accessible_name(re.compile("пик"))
        table.saved()
    reader.visit(bob)
    by_script(ada, server).play(ada.on_server(), *WIN)
    click(bob.page, "Stop")
    bob.page.locator("#stop").click()
    for table in (ada, bob):
        expect(table.page.get_by_role("list", name=russian()["The podium"])).to_be_visible()
    reader.visit(ada)
    ada.page.goto(f"{room}screen/")
    expect(ada.page.locator("#news")).not_to_be_empty()
    assert not (faults := reader.faults()), faults


def test_a_puzzle(reader, server):
    puzzles.stock(server, 1)
    table = reader.arrive().open("/puzzles/")
    reader.visit(table)
    for move in puzzles.ANSWER:
        table.still().play(move)
    table.saved()
    assert not (faults := reader.faults()), faults


def test_quests_from_today_to_a_badge(reader, server):
    day = datetime.now(UTC).date()
    quests.stock(server, day - timedelta(1), day, day + timedelta(1))
    table, path = reader.arrive(), f"/quests/{day}/{quests.SPIDER}/"
    page = table.page
    reader.visit(table, "/today/")
    table.open(path)
    script = by_script(table, server)
    for _ in range(3):
        game = script.play(quests.begin(script, day, quests.SPIDER), *quests.astray(quests.SPIDER))
    table.open(path).press("s")
    reader.visit(table)
    click(page, "Show how")
    page.locator("#confirm-yes").click()
    expect(page.locator(".hinted").first).to_be_visible()
    reader.visit(table)

    script.post(f"games/{game['id']}/restart/")
    table.open(path).still()
    for play in quests.line(quests.SPIDER):
        table.play(play)
    expect(page.locator("#result")).to_be_visible()
    table.open(f"/quests/{day}/{quests.PYRAMID}/")
    reader.visit(table)
    reader.visit(table, f"/today/ /today/{day - timedelta(1)}/ /profile/ /history/")
    assert not (faults := reader.faults()), faults
