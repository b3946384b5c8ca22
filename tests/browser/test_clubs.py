"""A club on a desktop and two phones, through two weeks in which the clocks go forward."""

import pytest
from playwright.sync_api import expect

from games import engine
from tests.accounts.people import PASSWORD
from tests.support.api import RESIGN
from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN
from tests.support.server import Server
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

from .contests import by_script, racing, travel_to

pytestmark = pytest.mark.long


@pytest.fixture
def server():
    with Server(**RIGGED | {"DJANGO_SETTINGS_MODULE": "tests.support.travelling"}) as running:
        yield running


class Member(TablePage):
    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()

    def sign_up(self, name):
        fields = {"username": name, "email": f"{name}@example.com"}
        for field, text in (fields | {"password1": PASSWORD}).items():
            self.page.fill(f"[name={field}]", text)
        self.button("Sign up").click()

    def begin(self, club):
        """Start the first deal that is still to play, and deal one row."""
        self.page.goto(club)
        self.button("Play").first.click()
        self.saved().still().click("stock")
        expect(self.page.locator("#deals")).to_have_text("4")
        self.saved()

    def give_up(self):
        self.more("Give up")
        self.page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
        self.follow("See how the others did")

    def win(self):
        route = f"games/{self.game_id}/actions/"
        for seq, play in enumerate(WIN[1:], 1):
            self.api("POST", route, {"seq": seq, "actions": [engine.action_to_json(play)]})

    def sees_points(self, **points):
        expect(self.page.locator(".standings tbody th")).to_contain_text(list(points))
        expect(self.page.locator(".standings .points")).to_have_text([*map(str, points.values())])

    def check(self, name):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        assert serious_faults(self.page) == [], name


def test_a_club_plays_two_weeks_across_a_change_of_daylight_saving(visitor, server):
    ada, bob, cleo = (
        Member(visitor(device, timezone_id=zone, reduced_motion="reduce"))
        for device, zone in [(DESKTOP, "Europe/London"), (UPRIGHT, "Asia/Tokyo"), (SIDEWAYS, "UTC")]
    )

    travel_to(server, "2040-03-14 12:00")
    ada.page.goto("/clubs/")
    ada.follow("Sign up to start a club")
    ada.sign_up("Ada")
    expect(ada.page.get_by_label("Time zone")).to_have_value("Europe/London")
    ada.page.get_by_label("Name").fill("Orb Weavers")
    ada.page.get_by_label("Description").fill("The third floor, and friends.")
    ada.button("Start the club").click()
    link, club = ada.page.get_by_label("The link to join").first.input_value(), ada.page.url
    ada.check("empty")

    for name, newcomer in [("Bob", bob), ("Cleo", cleo)]:
        newcomer.page.goto(link)
        newcomer.check("invitation")
        newcomer.button("Sign up and join").click()
        newcomer.sign_up(name)
        expect(newcomer.page).to_have_url(club)

    ada.follow("Start a league")
    ada.page.get_by_label("Deals a week").fill("2")
    ada.page.get_by_label("Weeks").fill("2")
    ada.page.get_by_label("Allow Undo and Hint").uncheck()
    ada.page.get_by_label("Start a new season").uncheck()
    ada.check("terms")
    ada.button("Start the league").click()
    expect(ada.page.locator(".running")).to_contain_text("end of Tuesday 20 March")

    ada.begin(club)
    ada.win()
    bob.begin(club)
    expect(bob.button("Undo")).to_be_hidden()
    bob.give_up()
    bob.sees_points(Ada=3, Bob=1)
    expect(bob.page.get_by_role("link", name="Beside yours")).to_have_count(0)
    cleo.begin(club)

    # Cleo's game ends as it stands, and her table says so.
    travel_to(server, "2040-03-21 00:00")
    bob.page.goto(club)
    expect(bob.page.locator(".running")).to_contain_text("This is week 2 of 2.")
    bob.sees_points(Ada=5, Bob=2, Cleo=2)
    bob.check("club")
    cleo.press("d")
    expect(cleo.page.get_by_role("dialog", name="Game over")).to_be_visible()

    bob.follow("Spider One Suit, the week to 20 March")
    bob.check("week")
    bob.follow("Results")
    bob.check("results")
    bob.follow("Beside yours")
    bob.button("First difference").click()
    expect(bob.page.locator("#step-1")).to_contain_text("2")
    bob.press("End")
    expect(bob.page.locator('#board-1 .card[data-in="done"]')).to_have_count(104)
    expect(bob.page.locator('#board-0 .card[data-in="stock"]')).to_have_count(40)
    bob.check("beside")

    # British clocks went forward on the 25th, so the second week closes at 23:00 UTC.
    travel_to(server, "2040-03-27 22:40")
    for member in (cleo, ada):
        member.begin(club)
    cleo.win()
    ada.give_up()
    travel_to(server, "2040-03-27 23:00")
    ada.page.goto(club)
    expect(ada.page.get_by_role("heading", name="Nothing is planned yet")).to_be_visible()
    ada.follow("Spider One Suit league")
    expect(ada.page.locator(".club-banner")).to_have_text("Ada won the league.")
    ada.sees_points(Ada=6, Cleo=5, Bob=2)
    ada.check("league")
    with ada.page.expect_download() as download:
        ada.follow("Download as CSV")
    assert "2,Cleo,5,2,1,True,2,3" in download.value.path().read_text()


def test_an_organiser_on_a_phone_sets_a_race_and_its_result_stays(visitor, server):
    ada, bob = (
        Member(visitor(device, timezone_id="Europe/London", reduced_motion="reduce"))
        for device in (UPRIGHT, DESKTOP)
    )
    travel_to(server, "2040-03-14 12:00")
    ada.page.goto("/accounts/signup/?next=/clubs/new/")
    ada.sign_up("Ada")
    ada.page.get_by_label("Name").fill("Orb Weavers")
    ada.button("Start the club").click()
    ada.button("Organise").click()
    club = ada.page.url
    ada.follow("Invite the others")
    ada.check("poster")
    bob.page.goto(ada.page.get_by_label("The link to join").input_value())
    bob.button("Sign up and join").click()
    bob.sign_up("Bob")
    ada.page.emulate_media(media="print")
    expect(ada.page.get_by_role("img", name="QR code")).to_be_visible()
    expect(ada.page.locator(":is(a, button, input):visible")).to_have_count(0)
    ada.page.emulate_media(media="screen")

    ada.page.goto(club)
    ada.follow("Set a race for a time")
    ada.page.get_by_label("Day", exact=True).fill("2040-03-15")
    ada.page.get_by_label("Repeat every week").check()
    ada.page.get_by_label("Game", exact=True).select_option("pyramid")
    ada.page.get_by_label("Rounds").fill("1")
    ada.check("setting")
    ada.button("Set the race").click()
    expect(ada.page.locator(".scheduled")).to_contain_text("Thursday 15 March, 19:00")
    ada.check("set")

    travel_to(server, "2040-03-15 18:59:20")
    for member in (bob, ada):
        member.page.goto(club)
        member.follow("Go to the race")
        member.button("Join the race").click()
        expect(member.page.locator("#news")).to_have_text("The race starts at 19:00.")
    ada.button("Change the race").click()
    ada.page.get_by_role("combobox", name="Game").select_option("spider-1")
    ada.page.get_by_label("Allow Undo and Hint").check()
    ada.check("changing")
    ada.page.locator("#changing").get_by_role("button", name="Save").click()
    expect(bob.page.locator("#lobby h1")).to_have_text("A race at Spider One Suit")
    expect(bob.page.locator(".race-facts")).to_contain_text("With Undo and Hint")
    expect(bob.page.locator("#changed")).to_contain_text("The host has changed the race.")

    travel_to(server, "2040-03-15 19:00")
    racing(ada).button("Hint").click()
    expect(ada.notice).to_be_visible()
    assert not ada.cards_under(ada.notice)
    racing(bob).click("stock")
    expect(bob.page.locator("#deals")).to_have_text("4")
    bob.saved().button("Undo").click()
    expect(bob.page.locator("#deals")).to_have_text("5")
    by_script(bob, server).play(bob.saved().on_server(), RESIGN)
    by_script(ada, server).play(ada.on_server(), *WIN)
    expect(bob.page.locator("#news")).to_contain_text("Ada wins the race!")

    ada.page.goto(club)
    expect(ada.page.locator(".scheduled")).to_contain_text("Thursday 22 March, 19:00")
    ada.follow("Spider One Suit, 15 March 2040")
    expect(ada.page.locator(".race-table tbody th")).to_have_text(["Ada", "Bob"])
    ada.check("result")
    assert "Traceback" not in server.log
