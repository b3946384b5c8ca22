"""People who have never made an account, on a private site."""

import re

import pytest
from playwright.sync_api import expect

from tests.accounts.people import PASSWORD
from tests.support.api import RESIGN
from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN
from tests.support.server import ROOT, Server
from tests.support.table import UPRIGHT, TablePage

from . import owners
from .accounts import fill, virtual_authenticator
from .contests import by_script, racing, travel_to
from .offline import history, store, uploaded

pytestmark = pytest.mark.long

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
SITE = {
    "DJANGO_SETTINGS_MODULE": "tests.support.travelling",
    "SPINNERET_PRIVATE": "on",
    "SPINNERET_LOG_LEVEL": "info",
}


@pytest.fixture
def server(request):
    with Server(**RIGGED | SITE | getattr(request, "param", {})) as running:
        yield running


class Device(TablePage):
    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()

    def check(self, heading):
        expect(self.page.get_by_role("heading", name=heading).first).to_be_visible()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), heading
        assert serious_faults(self.page) == [], heading

    def enrol(self, names):
        """Gives each card's code."""
        self.follow("Add people by name")
        self.page.get_by_label("Names, one on each line").fill(names)
        self.button("Check the names").click()
        self.check("Are these names right?")
        self.page.get_by_role("button", name=re.compile(r"Make \d+ card")).click()
        self.check("Sign-in cards")
        return self.page.locator(".card-code").all_inner_texts()

    def type_code(self, code, *, shared=False):
        self.page.get_by_label("The 12 letters").fill(code.lower())
        self.page.get_by_label("Other people use this device too").set_checked(shared)
        self.button("Sign in").click()
        expect(self.page.get_by_role("heading", name="Rose House")).to_be_visible()

    def share(self, *codes):
        for code in codes:
            self.page.goto("/card/")
            self.type_code(code, shared=True)

    def become(self, name):
        self.page.goto("/card/who/")
        self.button(name).click()
        expect(self.page.get_by_role("heading", name="Rose House")).to_be_visible()
        # The heading shows before the script that puts the last person's things away has run.
        self.page.wait_for_load_state()

    def stored(self, prefix):
        return self.page.evaluate(
            "(prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix))", prefix
        )


@pytest.fixture
def arrive(visitor):
    def arrive(device, **options):
        return Device(
            visitor(device, timezone_id="Europe/London", reduced_motion="reduce", **options)
        )

    return arrive


def start_a_club(ada):
    ada.page.goto("/accounts/signup/?next=/clubs/new/")
    fill(ada.page, "Sign up", username="Ada", password1=PASSWORD)
    fill(ada.page, "Start the club", name="Rose House")
    expect(ada.button("Organise")).to_be_visible()
    return ada.page.url


def start_a_private_site(olive, ada, server):
    """Olive owns it, and lets Ada in to organise. Gives the secrets that went into links."""
    code = owners.become_owner(olive.page, server)
    owners.make_private(olive.page, name="Larkfield")
    travel_to(server, "2040-03-15 12:00")
    olive.page.reload()
    fill(olive.page, "Sign in", login="Olive", password=PASSWORD)
    ada.page.goto("/")
    expect(ada.page).to_have_title("Sign in · Larkfield")
    ada.page.goto(link := owners.invite(olive.page, "Ada"))
    fill(ada.page, "Create an account")
    fill(ada.page, "Sign up", username="Ada", password1=PASSWORD)
    ada.saved()
    owners.find_member(olive.page, "Ada")
    fill(olive.page, "Allow it")
    expect(olive.button("Stop allowing it")).to_be_visible()
    return code, link.split("/")[-2]


@pytest.mark.parametrize("server", [{"SPINNERET_PRIVATE": ""}], indirect=True, ids=["new"])
def test_from_a_first_start_to_a_race_by_card_that_stays_on_the_clubs_page(arrive, server):
    olive, ada, phone, tablet = map(arrive, (TABLET, UPRIGHT, UPRIGHT, TABLET))
    owners_code, invitation = start_a_private_site(olive, ada, server)
    ada.page.goto("/clubs/new/")
    fill(ada.page, "Start the club", name="Rose House")
    expect(ada.button("Organise")).to_be_visible()
    club = ada.page.url
    codes = ada.enrol("1. Mary Jones\n2. Tom O'Neill\n3. Ann Lee\n4. mary jones")
    ada.page.emulate_media(media="print")
    expect(ada.page.get_by_role("img", name="QR code")).to_have_count(3)
    expect(ada.page.locator(".sign-in-card", has_text="Larkfield")).to_have_count(3)
    expect(ada.page.locator(":is(a, button):visible")).to_have_count(0)
    ada.page.emulate_media(media="screen")
    ada.follow("Done")
    ada.follow("Set a race for a time")
    ada.page.get_by_label("Rounds").fill("1")
    ada.button("Set the race").click()
    expect(ada.page.locator(".scheduled")).to_contain_text("Thursday 15 March, 19:00")

    phone.page.goto("/")
    phone.follow("Sign in with a card")
    phone.check("Sign in with a card")
    phone.type_code(codes[2])
    tablet.share(*codes[:2])
    tablet.follow("Not Tom O'Neill? Change player")
    tablet.check("Who is playing?")
    tablet.button("Mary Jones").click()
    expect(tablet.page).to_have_url(club)

    travel_to(server, "2040-03-15 18:59:20")
    for device in (phone, tablet):
        device.page.goto(club)
        device.follow("Go to the race")
        device.button("Join the race").click()
        expect(device.page.locator("#news")).to_have_text("The race starts at 19:00.")
    travel_to(server, "2040-03-15 19:00")
    racing(phone).click("stock")
    expect(phone.page.locator("#deals")).to_have_text("4")
    by_script(phone, server).play(phone.saved().on_server(), RESIGN)
    by_script(racing(tablet), server).play(tablet.on_server(), *WIN)
    expect(phone.page.locator("#news")).to_contain_text("Mary Jones wins the race!")

    travel_to(server, "2040-09-15 12:00")
    tablet.become("Tom O'Neill")
    tablet.follow("Spider One Suit, 15 March 2040")
    expect(tablet.page.locator(".race-table tbody th")).to_have_text(["Mary Jones", "Ann Lee"])

    ada.button("Organise").click()
    ada.follow("Sign-in cards")
    ada.follow("Replace a lost card")
    ada.page.get_by_label("Ann Lee").check()
    ada.check("Replace a lost card")
    ada.button("Make new cards").click()
    new = ada.page.locator(".card-code").inner_text()
    phone.page.goto(club)
    phone.follow("Sign in with a card")
    phone.type_code(new)
    log = re.sub(r"\W", "", server.log).upper()
    assert not [code for code in (*codes, new) if code.replace(" ", "") in log]
    assert (server.log.count(owners_code), server.log.count(invitation)) == (1, 0)
    assert "Traceback" not in server.log


def test_a_tablet_keeps_each_persons_things_apart(arrive, server):
    tablet = arrive(TABLET)
    page = tablet.page
    start_a_club(tablet)
    tablet.share(*tablet.enrol("Mary\nTom"))

    # Tom leaves a move that the site has not had, an offline game, settings and an open tab.
    tablet.without_a_socket().open().saved().still()
    toms, tom = tablet.game_id, int(page.locator("#shared-device").get_attribute("data-account"))
    tablet.api("PATCH", "me/", {"preferences": {"large_print": True}})
    tablet.button("Menu").click()
    tablet.button("Settings").click()
    expect(page.locator("#look-preview svg")).to_be_visible()
    page.locator("#picture-file").set_input_files(ROOT / "static/img/icons/192.png")
    expect(page.get_by_label("Your picture on the card backs")).to_be_checked()
    tablet.open().saved().still()
    page.context.route("**/api/v1/{games/*/actions,offline-games}/", lambda route: route.abort())
    tablet.click("stock")
    expect(page.locator("#connection")).to_contain_text("The next row will be dealt")
    offline = store(page, account=tom)
    left_open = page.context.new_page()
    left_open.goto("/history/")

    tablet.become("Mary")
    assert tablet.stored("spinneret.game.") == tablet.stored("spinneret.picture") == []
    page.context.unroute_all()
    assert tablet.open().saved().game_id != toms
    expect(page.locator("html")).to_have_attribute("data-large-print", "false")
    left_open.mouse.click(5, 300)
    expect(left_open.get_by_role("heading", name="Who is playing?")).to_be_visible()
    uploaded(page)
    assert history(page) == []
    page.goto("/accounts/")
    tablet.check("Your account")
    tablet.button("Sign out").click()
    tablet.button("Tom").click()
    expect(page.get_by_role("heading", name="Rose House")).to_be_visible()
    assert (tablet.open().saved().game_id, tablet.on_server()["seq"]) == (toms, 1)
    expect(page.locator("html")).to_have_attribute("data-large-print", "true")
    assert tablet.stored("spinneret.picture")
    uploaded(page)
    assert history(page) == [offline]
    tablet.open().saved()

    # Whoever picks it up later is asked, and their first touch moves no card.
    page.evaluate("localStorage['spinneret.shared.touched'] = JSON.stringify({at: 1})")
    tablet.still().click("stock")
    tablet.button("Tom").click()
    assert (tablet.saved().game_id, tablet.on_server()["seq"]) == (toms, 1)

    tablet.button("Menu").click()
    tablet.follow("Change player")
    tablet.follow("Take somebody off this device")
    tablet.check("Take somebody off")
    tablet.button("Take off: Tom").click()
    expect(page.locator(".name-buttons button")).to_have_text(["Mary"])
    page.wait_for_load_state()
    assert not [key for key in tablet.stored("spinneret.") if toms in key]
    assert page.evaluate("indexedDB.databases()") == []


def test_a_qr_codes_key_is_sent_only_by_the_button_and_a_passkey_ends_it(arrive, server):
    # A passkey belongs to a name, and not to an address.
    ada, phone = (arrive(UPRIGHT, base_url=f"http://localhost:{server.port}") for _ in range(2))
    start_a_club(ada)
    (code,) = ada.enrol("Mary")
    # The browser has no camera, so the card is given a key that the test knows.
    key = "k" * 20
    server.manage(
        *("shell", "-c"),
        "from enrolment import codes, models\n"
        f"models.Card.objects.update(key_digest=codes.key_digest({key!r}))",
    )
    asked = []
    phone.page.on("request", lambda each: asked.append(f"{each.url} {each.headers}"))
    phone.page.goto(f"/card/#{key}")
    expect(phone.page.get_by_text("Your card has been read.")).to_be_visible()
    assert key not in phone.page.url
    phone.button("Sign in").click()
    phone.check("Rose House")
    assert key not in " ".join(asked) + server.log

    virtual_authenticator(phone.page)
    phone.page.goto("/accounts/2fa/webauthn/add/")
    phone.check("Show that it is you")
    fill(phone.page, "Continue", code=code)
    phone.page.get_by_label("A name for it").press("Enter")
    phone.page.wait_for_url("**/reauthenticate/**")
    assert phone.api("GET", "me/")["name"] == "Mary"
    ada.page.goto("/card/")
    fill(ada.page, "Sign in", code=code)
    expect(ada.page.get_by_role("alert")).to_contain_text("That code does not work.")
