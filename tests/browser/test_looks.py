"""Decks, backs, tables and a player's own picture, as they are chosen and drawn."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from accounts.preferences import PREFERENCES
from tests.support.axe import serious_faults
from tests.support.decks import seeded, stacked
from tests.support.table import TablePage

from .accounts import fill, sign_up
from .offline import installed

ORANGE = (255, 128, 0)
_STORED = "async () => [(await indexedDB.databases()).length, 'spinneret.picture' in localStorage]"


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (900, 600), colour).save(file, "PNG")
    return file.getvalue()


def give(page, content):
    file = {"name": "cat.png", "mimeType": "image/png", "buffer": content}
    page.locator("#picture-file").set_input_files(file)


def seen(page, box):
    return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")


def stock_is_orange(table):
    table.page.evaluate("""() => Object.assign(new Image(),
      { src: document.querySelector("#card-back image").getAttribute("href") }).decode()""")
    back = seen(table.page, table.cards("stock")[-1])
    return back.getpixel((back.width // 2, back.height // 2)) == pytest.approx(ORANGE, abs=6)


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast_in(page, slot):
    """Of a slot's word with the brightest of the surface that lies above it."""
    drawn = seen(page, slot.bounding_box())
    beside = drawn.crop((10, 10, drawn.width - 10, 45)).reduce(3)
    ink, ground = (
        max(luminance(colour) for _, colour in part.getcolors(100_000))
        for part in (drawn.crop((10, 50, drawn.width - 10, drawn.height - 50)), beside)
    )
    return (ink + 0.05) / (ground + 0.05)


def test_a_look_is_fetched_only_when_chosen_and_is_previewed(table):
    page, asked = table.page, []
    page.on("request", lambda request: asked.append(request.url))
    table.open().still()
    late = [url for url in asked if "/looks/" in url or "celebrat" in url]
    assert sorted(url.split("/")[-1].split(".")[0] for url in late) == ["baize", "indigo"]

    table.button("Settings").click()
    for name in ("Big and bold", "Moth", "Wood"):
        page.get_by_role("radio", name=name).check()
    expect(page.locator("#deck")).to_have_attribute("data-shows", "bold")
    expect(page.locator("#look-preview use").last).to_have_attribute("href", "#large-KS")
    expect(page.locator('.back-picture[href*="/moth."]')).to_have_count(2)
    expect(page.locator('#board use[href^="#large-"]')).to_have_count(10)
    for place in (".felt", "#look-preview"):
        assert "/wood." in page.locator(place).evaluate("e => getComputedStyle(e).backgroundImage")
    assert not [url for url in asked if "traditional" in url]


def test_the_waste_of_tripeaks_is_not_dimmed(table):
    table.deal("tripeaks", seeded("tripeaks", 1))
    expect(table.board.locator("[data-in=waste]")).to_have_count(1)
    expect(table.board.locator(".stuck")).to_have_count(0)


@pytest.mark.long
def test_an_own_picture_stays_on_the_device_until_it_is_removed_or_its_player_leaves(table):
    page, sent = table.page, []
    page.goto("/accounts/signup/")
    sign_up(page, "Picture_lover")
    table.open().button("Settings").click()
    expect(page.locator("#look-preview svg")).to_be_visible()
    page.on("request", lambda request: request.method != "GET" and sent.append(request.url))
    give(page, picture(ORANGE))
    expect(page.get_by_label("Your picture on the card backs")).to_be_checked()
    for content, fault in (
        (b"Dear diary", "not a picture"),
        (picture("blue") + bytes(20_000_000), "up to 20 MB"),
        (b"", "not a picture"),
    ):
        give(page, content)
        expect(page.locator("#picture-fault")).to_contain_text(fault)
    assert not serious_faults(page)
    assert not sent
    table.open().still()
    expect(page.locator('#card-back [href^="blob:"]')).to_be_attached()
    assert stock_is_orange(table)

    table.button("Settings").click()
    page.get_by_role("radio", name="Indigo").click()
    expect(page.locator('#card-back [href*="/indigo."]')).to_be_attached()
    table.button("Remove the picture").click()
    expect(page.get_by_label("Your picture on the table")).to_be_hidden()
    assert page.evaluate(_STORED) == [0, False]

    give(page, picture(ORANGE))
    expect(page.get_by_label("Your picture on the card backs")).to_be_checked()
    assert page.evaluate(_STORED) == [1, True]
    page.goto("/accounts/")
    fill(page, "Sign out")
    page.wait_for_url("/")
    assert page.evaluate(_STORED) == [0, False]


@pytest.mark.long
def test_words_can_be_read_on_every_table_and_on_a_white_picture(table):
    page = table.deal("freecell", seeded("freecell", 1)).page
    # The light theme's tables are the paler.
    cell = page.locator(".slot[data-kind=cell]").last
    for name in PREFERENCES["table"].choices:
        page.evaluate(
            """(name) => {
              document.documentElement.dataset.table = name;
              const { file } = document.querySelector(`[name=table][value=${name}]`).dataset;
              return Object.assign(new Image(), { src: file }).decode();
            }""",
            name,
        )
        assert contrast_in(page, cell) >= 4.5, name
    table.button("Settings").click()
    expect(page.locator("#look-preview svg")).to_be_visible()
    give(page, picture("white"))
    page.get_by_label("Your picture on the table").check()
    expect(page.locator("html[data-own-table]")).to_be_attached()
    table.press("Escape")
    assert contrast_in(page, cell) >= 4.5


@pytest.mark.long
@pytest.mark.parametrize("deck", PREFERENCES["deck"].choices)
def test_four_suits_have_four_colours_in_a_strip_of_16_pixels(visitor, deck):
    table = TablePage(visitor(viewport={"width": 360, "height": 700}, device_scale_factor=3))
    table.api("PATCH", "me/", {"preferences": {"deck": deck, "four_colour": True}})
    table.deal("spider-4", stacked("spider-4", t0="QS", t1="QH", t2="QD", t3="QC"))
    inks = set()
    for pile in ("t0", "t1", "t2", "t3"):
        strip = seen(table.page, table.cards(pile)[-1] | {"height": 16})
        _, ink = max(each for each in strip.getcolors(100_000) if min(each[1]) < 60)
        inks.add(ink)
        # A rank and a suit of 9 pixels or more, each ending within the strip.
        for left in (0, strip.width // 2):
            half = strip.crop((left, 0, left + strip.width // 2, strip.height))
            rows = [
                y for y in range(48) if any(half.getpixel((x, y)) == ink for x in range(half.width))
            ]
            assert (len(rows) >= 27, rows[-1] < 47) == (True, True), (pile, rows)
    assert len(inks) == 4


@pytest.mark.long
@pytest.mark.service_worker
def test_a_look_chosen_elsewhere_works_offline_and_an_unused_one_waits(visitor):
    table = TablePage(visitor(reduced_motion="reduce"))
    page, look = table.page, {"deck": "traditional", "back": "waves", "table": "linen"}
    table.api("PATCH", "me/", {"preferences": look})
    installed(page)
    page.evaluate(
        """async (names) => {
          const cache = await caches.open((await caches.keys())[0]);
          const kept = async () => (await cache.keys()).map(({ url }) => url).join();
          for (const name of names)
            while (!(await kept()).includes(name)) await new Promise((on) => setTimeout(on, 50));
        }""",
        list(look.values()),
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    table.open()
    expect(page.locator(".offline #deck")).to_have_attribute("data-shows", "traditional")
    expect(page.locator('#card-back [href*="/waves."]')).to_be_attached()
    table.button("Settings").click()
    expect(page.locator("#look-preview svg")).to_be_visible()
    expect(page.locator("#looks-fault")).to_be_empty()

    page.get_by_role("radio", name="Big and bold").check()
    expect(page.locator("#looks-fault")).to_contain_text("when you are back online")
    page.get_by_role("radio", name="Portraits").check()
    expect(page.locator("#deck")).to_have_attribute("data-shows", "portraits")
