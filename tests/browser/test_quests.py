"""Quests and Today, for players far to the west and the east of UTC."""

import re
import time
from datetime import date, timedelta
from itertools import count

import pytest
from playwright.sync_api import expect

from games import engine
from tests.support import quests
from tests.support.axe import serious_faults
from tests.support.quests import FREECELL, KLONDIKE, PYRAMID, SPIDER, TRIPEAKS, astray, line
from tests.support.server import ROOT, Server
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

pytestmark = pytest.mark.long

LOS_ANGELES, AUCKLAND = "America/Los_Angeles", "Pacific/Auckland"
SECONDS = count()
MARCH = [date(2040, 3, 1) + timedelta(later) for later in range(16)]


@pytest.fixture(scope="module")
def server():
    settings = {"DJANGO_SETTINGS_MODULE": "tests.support.travelling", "PYTHONPATH": str(ROOT)}
    with Server(SPINNERET_THROTTLE="off", **settings) as running:
        quests.stock(running, *MARCH)
        yield running


def travel_to(server, minute):
    """A little after it, by a moment that is new, since the server goes to each only once."""
    moment = f"{minute}:{next(SECONDS):02}+00:00"
    (server.folder / "now").write_text(moment)
    while not (server.folder / f"{server.process.pid} at {moment}").exists():
        time.sleep(0.05)


class Quester(TablePage):
    def __init__(self, visitor, device, zone="UTC"):
        super().__init__(visitor(device, timezone_id=zone, reduced_motion="reduce"))
        self.has_touch = device.get("has_touch")
        self.result, self.miss = self.page.locator("#result"), self.page.locator("#miss")

    def open_quest(self, number):
        self.page.locator(".quest a").nth(number - 1).click()
        self.saved().still()

    def make(self, plays):
        """By mouse or by finger."""
        for play in plays:
            if not isinstance(play, engine.Move):
                self.tap(self.dealer) if self.has_touch else self.play(play)
            elif play.target in {"done", "waste"} and not self.pile("t0").count():
                (self.tap if self.has_touch else self.click)(play.source)
                if play.target == "waste" and self.pile("deck").count():
                    (self.tap if self.has_touch else self.click)(play.target)
            elif self.has_touch:
                self.touch("Start", self.point(play.source, play.count))
                self.touch("Move", self.point(play.target))
                self.touch("End")
            else:
                self.play(play)
            self.saved()

    def do_by_script(self, day, number):
        game = self.api("POST", f"quests/{day}/{number}/")
        batch = {"seq": 0, "actions": list(map(engine.action_to_json, line(number)))}
        assert self.api("POST", f"games/{game['id']}/actions/", batch)["quest"]["reached"]

    def follow(self, name):
        self.page.get_by_role("link", name=name).last.click()

    def sees_day(self, text, streak):
        expect(self.page.locator(".today-heading")).to_contain_text(text)
        expect(self.page.locator("#streak")).to_have_text(streak)

    def check(self):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert serious_faults(self.page) == []


@pytest.mark.parametrize("device", [DESKTOP, UPRIGHT], ids=["desktop", "phone"])
@pytest.mark.parametrize(
    ("zone", "evening", "morning"),
    [(LOS_ANGELES, "15 06:50", "15 07:05"), (AUCKLAND, "14 10:50", "14 11:05")],
    ids=["Los Angeles", "Auckland"],
)
def test_a_player_crosses_their_own_midnight_catches_up_and_earns_a_badge(
    visitor, server, device, zone, evening, morning
):
    travel_to(server, f"2040-03-{evening}")
    player = Quester(visitor, device, zone)
    page = player.page
    page.goto("/today/")
    player.sees_day("Wednesday 14 March", "0 days")
    player.open_quest(SPIDER)
    expect(page.locator("#goal-progress")).to_have_text("0 of 3")
    player.make(line(SPIDER))
    expect(player.result).to_contain_text("Your daily streak is 1 day.")
    player.follow("Next quest")
    expect(page).to_have_url(re.compile("/quests/2040-03-14/2/"))
    player.saved().still().make(line(KLONDIKE))
    player.follow("All quests")
    expect(page.locator(".quest.done")).to_have_count(2)

    travel_to(server, f"2040-03-{morning}")
    page.reload()
    player.sees_day("Thursday 15 March", "1 day")
    expect(page.locator(".quest.done")).to_have_count(0)
    player.open_quest(TRIPEAKS)
    player.make(line(TRIPEAKS))
    player.follow("All quests")
    player.sees_day("Thursday 15 March", "2 days")

    for day, number in [(day, number) for day in MARCH for number in range(1, 6)][:27]:
        player.do_by_script(day, number)
    player.follow("13 March: 0 of 5 done")
    player.open_quest(PYRAMID)
    player.make(line(PYRAMID))
    expect(player.result).to_contain_text("You earned the bronze badge for March 2040.")
    expect(player.result.locator(".medal")).to_be_visible()
    player.check()
    player.follow("All quests")
    player.sees_day("13 March", "2 days")
    player.check()
    page.goto("/profile/")
    expect(page.locator("#badges li").nth(2)).to_have_text("March Bronze 31 of 155")
    player.check()


@pytest.mark.parametrize(
    "device", [DESKTOP, SIDEWAYS, UPRIGHT], ids=["desktop", "sideways", "upright"]
)
def test_a_miss_offers_undo_another_try_and_at_last_the_line(visitor, server, device):
    travel_to(server, "2040-03-14 12:00")
    player = Quester(visitor, device).open(f"/quests/2040-03-14/{SPIDER}/").still()
    page, miss = player.page, player.miss
    player.make(astray(SPIDER))
    expect(miss).to_contain_text("You are out of moves.")
    assert not player.still().cards_under(miss)
    player.check()
    miss.get_by_role("button", name="Undo").click()
    expect(page.locator("#goal-left")).to_have_text("1")
    expect(miss).to_be_hidden()

    for _ in range(2):
        player.saved().press("r")
        player.make(astray(SPIDER)[player.on_server()["quest"]["spent"] :])
        expect(page.locator("#line")).to_have_attribute("hidden", "")
        expect(player.button("Show how")).to_have_count(0)
        before = player.game_id
        player.press("n")
        expect(player.board).not_to_have_attribute("data-game", before)
    player.still().make(astray(SPIDER))
    page.reload()
    miss.get_by_role("button", name="Show how").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Show how").click()
    expect(page.locator(".hinted").first).to_be_visible()
    player.press("End")
    expect(page.locator("#goal-progress")).to_have_text("3 of 3")
    player.check()

    player.follow("Your turn")
    player.saved().still().make(line(SPIDER))
    expect(player.result.get_by_text("Done with help")).to_be_visible()


def test_the_board_keeps_to_the_goal_and_the_limit_with_no_socket(visitor, server):
    travel_to(server, "2040-03-14 12:01")
    player = Quester(visitor, DESKTOP)
    player.page.route_web_socket("**/ws/games/**", lambda socket: socket.close())
    player.open(f"/quests/2040-03-14/{KLONDIKE}/").still()
    allowed = player.on_server()["quest"]["goal"]["deals"]
    player.press(*"d" * (allowed + 1), "s")
    expect(player.miss).to_contain_text("This quest allows no more deals.")
    expect(player.page.locator("#announcer")).to_contain_text("Goal: 0 of 3. 0 deals are left.")
    assert player.on_server()["quest"]["spent"] == allowed

    # The last play is one that the board makes by itself.
    player.open(f"/quests/2040-03-14/{FREECELL}/").still().make(line(FREECELL)[:-1])
    expect(player.result).to_contain_text("Quest done!")
    assert player.on_server()["quest"]["progress"] == 1


def test_a_day_that_has_no_quests_yet_gets_them_while_its_page_is_open(visitor, server):
    travel_to(server, "2040-03-14 12:02")
    page = visitor(UPRIGHT)
    page.goto("/today/2040-02-10/")
    expect(page.locator(".quest a")).to_have_count(5, timeout=90_000)
