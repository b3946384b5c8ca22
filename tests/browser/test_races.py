"""Four browsers and an onlooker play a race."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import DEAL, RemotePlayer
from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN, up_to_run
from tests.support.fitting import SMALLEST
from tests.support.races import do, host, play
from tests.support.server import Server
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

from .contests import by_script, racing

pytestmark = pytest.mark.long

FILL = """
race = Race.objects.get(code="{code}")
for number in range(2, 101):
    player = User.objects.create_user(f"Margaret-Featherstone{{number}}")
    race.racers.create(player=player, number=number, watching=True)
"""
CUT_OFF = """() => {
  const list = document.getElementById("lanes");
  const { right, bottom } = list.getBoundingClientRect();
  const boxes = [...list.children].map((lane) => lane.getBoundingClientRect());
  return boxes.filter((box) => box.right > right + 1 || box.bottom > bottom + 1).length;
}"""


@pytest.fixture(scope="module")
def site():
    with Server(**RIGGED) as running:
        yield running


def join(table, link, name):
    table.page.goto(link)
    table.page.get_by_role("main").get_by_label("Your nickname").fill(name)
    table.button("Join the race").click()
    return table


def stop(table):
    table.button("Stop").click()
    table.page.get_by_role("alertdialog").get_by_role("button", name="Stop").click()


def lanes(table, part, within="#lanes"):
    return table.page.locator(f"{within} .lane-{part}")


def news(table):
    return table.page.locator("#news")


def covers_a_card(table):
    beside = table.page.locator("#beside").bounding_box()
    assert beside["width"] > 80
    assert beside["height"] > 20
    return any(
        beside["x"] < card["x"] + card["width"]
        and card["x"] < beside["x"] + beside["width"]
        and beside["y"] < card["y"] + card["height"]
        and card["y"] < beside["y"] + beside["height"]
        for card in table.still().cards()
    )


def fits(table):
    return table.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_four_racers_and_an_onlooker_play_two_rounds(visitor, site):
    ada, bob, cat, dan, screen = (
        TablePage(visitor(device, base_url=site.url, reduced_motion="reduce"))
        for device in (DESKTOP, UPRIGHT, SIDEWAYS, SMALLEST, DESKTOP)
    )
    ada.page.goto("/races/")
    assert serious_faults(ada.page) == []
    ada.page.get_by_role("combobox", name="Rounds").select_option("2")
    ada.page.get_by_label("Your nickname").fill("Ada")
    ada.button("Set up the race").dblclick()
    link = ada.page.get_by_label("The race’s link").input_value()
    screen.page.goto(f"{link}screen/")
    expect(screen.page.get_by_role("img", name="QR code")).to_be_visible()

    join(bob, link, "ada")
    expect(bob.page.locator("#fault")).to_contain_text("Somebody in this race has that name")
    join(bob, link, "<b>Bob")
    expect(news(bob)).to_have_text("Waiting for Ada to start the round.")
    join(cat, link, "Cat")
    for table in (ada, screen):
        expect(lanes(table, "name")).to_have_text(["Ada", "<b>Bob", "Cat"])
    assert serious_faults(ada.page) == []

    ada.button("Start round 1").dblclick()
    for table in (ada, bob, cat):
        racing(table)
        assert not covers_a_card(table)
    assert ada.shows("t0") == bob.shows("t0") == cat.shows("t0")
    assert serious_faults(ada.page) == []
    join(dan, link, "Dan")
    expect(news(dan)).to_have_text("This round began without you. You are in the next.")

    # A move made offline is saved later, and a reload returns to the same position.
    stock = bob.point("stock")
    bob.page.context.set_offline(True)
    expect(bob.page.locator("#connection")).to_contain_text("offline")
    assert not bob.cards_under(bob.page.locator("#connection"))
    bob.page.touchscreen.tap(*stock)
    expect(bob.board).to_have_attribute("data-saved", "false")
    bob.page.context.set_offline(False)
    bob.saved().page.reload()
    assert bob.agrees_with_server()
    assert bob.on_server()["seq"] == 1

    by_script(ada, site).play(ada.on_server(), *up_to_run(1))
    by_script(cat, site).play(cat.on_server(), *WIN[:-1])
    expect(lanes(screen, "figure")).to_have_text(["91", "13", "0", ""])
    expect(lanes(bob, "name", "#beside")).to_have_text(["Cat", "Ada", "<b>Bob"])
    expect(bob.page.locator("#place")).to_have_text("3 of 3")
    expect(screen.page.locator(".card, use[href^='#card']")).to_have_count(0)
    assert serious_faults(screen.page) == []
    cat.page.reload()
    racing(cat).play(WIN[-1])
    expect(news(cat)).to_contain_text("You finished in")
    stop(bob)
    ada.page.reload()
    stop(racing(ada))
    expect(news(screen)).to_have_text("Cat wins round 1.")
    expect(cat.page.locator("#earned")).to_contain_text("Over the line")
    expect(lanes(screen, "points")).to_have_text(["5", "3", "1", "0"])

    # The host leaves, and the room goes on under the next in line.
    ada.button("Leave the race").click()
    ada.button("Leave").click()
    bob.button("Start round 2").click()
    for table in (bob, cat, dan):
        racing(table)
    assert not covers_a_card(dan)
    by_script(dan, site).play(dan.on_server(), *WIN)
    by_script(bob, site).play(bob.on_server(), DEAL, {"type": "resign"})
    stop(cat)
    for table in (ada, bob, cat, dan, screen):
        podium = table.page.get_by_role("list", name="The podium").get_by_role("listitem")
        expect(podium).to_have_text(
            [re.compile(r"Cat\s+1 5 points"), re.compile(r"Ada\s+Dan\s+2 3 points")]
        )
        expect(table.page.get_by_role("figure")).to_have_count(2)
        assert fits(table)
    assert serious_faults(dan.page) == serious_faults(screen.page) == []

    bob.button("Race again").click()
    bob.button("Options for Dan").click()
    bob.button("Remove them").click()
    expect(news(dan)).to_contain_text("The host has removed you")
    expect(lanes(screen, "name")).to_have_text(["<b>Bob", "Cat"])
    for table in (bob, dan):
        expect(table.page.locator("#earlier tbody th")).to_have_text(
            ["Cat", "Ada", "Dan", "<b>Bob"]
        )
        assert fits(table)
    assert serious_faults(dan.page) == []
    assert "Traceback" not in site.log


def test_a_round_that_an_outage_cut_short_is_played_again_and_its_result_is_kept(visitor):
    with Server(**RIGGED) as site:
        ada, dan = (TablePage(visitor(device, base_url=site.url)) for device in (DESKTOP, UPRIGHT))
        ada.page.goto("/races/")
        ada.page.get_by_role("combobox", name="Rounds").select_option("1")
        ada.page.get_by_label("Your nickname").fill("Ada")
        ada.button("Set up the race").click()
        link = ada.page.get_by_label("The race’s link").input_value()
        site.manage("shell", "-c", "Race.objects.update(seconds=8)")
        ada.button("Start round 1").click()
        racing(ada)
        site.kill()
        expect(ada.page.locator("#time-left")).to_have_text("0:00", timeout=20_000)
        site.start()
        expect(news(ada)).to_contain_text("The site was down during round 1", timeout=30_000)

        ada.button("Play round 1 again").click()
        by_script(racing(ada), site).play(ada.on_server(), *WIN)
        dan.page.goto(link)
        expect(news(dan)).to_have_text("Ada wins the race! You can join if the host races again.")
        expect(dan.button("Join the race")).to_be_hidden()
        ada.button("Race again").click()
        expect(dan.button("Join the race")).to_be_visible()
        for table in (ada, dan):
            expect(table.page.locator("#earlier tbody th")).to_have_text(["Ada"])
        ada.page.wait_for_timeout(700)
        ada.button("Start round 1").click()
        by_script(racing(ada), site).play(ada.on_server(), DEAL, {"type": "resign"})
        ada.button("Race again").click()
        expect(dan.page.get_by_role("heading", name="Results of race 2")).to_be_visible()
        dan.button("The race before").click()
        expect(dan.page.get_by_role("heading", name="Results of race 1")).to_be_visible()


def test_the_big_screen_shows_a_full_room_before_and_after_a_round(visitor, site):
    ada = RemotePlayer(site.url)
    race = host(ada, rounds=1)
    site.manage("shell", "-c", FILL.format(code=race["code"]))
    screen = visitor(DESKTOP, base_url=site.url, reduced_motion="reduce")
    screen.goto(f"/races/{race['code']}/screen/")
    names = screen.locator("#lanes .lane-name")
    expect(names).to_have_count(100)
    assert screen.evaluate(CUT_OFF) == 0
    do(ada, race, "start")
    expect(screen.locator("#news")).to_contain_text("is playing")
    play(ada, race, *WIN)
    expect(screen.get_by_role("list", name="The podium")).to_be_visible()
    expect(names).to_have_count(100)
    assert screen.evaluate(CUT_OFF) == 0
