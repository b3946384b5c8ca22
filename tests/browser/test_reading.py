"""A long column can be read. The ranks are measured in a picture of the screen."""

import io
from itertools import pairwise

import pytest
from PIL import Image
from playwright.sync_api import expect

from games.engine import Deal, Move
from tests.support.decks import stacked
from tests.support.table import DESKTOP, SIDEWAYS, TablePage

pytestmark = pytest.mark.long

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
#: Each screen, and the least height of a rank on it, in pixels.
SCREENS = {"desktop": (DESKTOP, 18), "tablet": (TABLET, 14), "sideways": (SIDEWAYS, 8)}
SCALE = 2
#: A deck, and whether large print is asked for.
LOOKS = [("portraits", False), ("portraits", True), ("traditional", False), ("bold", False)]

MIXED = ["KS QH JS TH 9S 8H 7S 6H 5S", "KH QS JH TS 9H 8S 7H 6S 5H", "KS QH JS TH 9S 8H 7S"]
WITH_A_RUN = [MIXED[0], "KH QH JH TH 9H 8H 7H 6S 5H", "KS QS JS TS 9S 8S 7S"]


def thirty_cards_in_the_first_column(rows):
    """Each deal covers the column with a card that the next few columns' cards then build on."""
    tops = dict(zip((f"t{n}" for n in range(9)), rows[0].split(), strict=True))
    deck = stacked(**tops, stock=f"{rows[1]} 2S {rows[2]}")
    builds = [[Move(f"t{n}", "t0") for n in range(1, len(row.split()))] for row in rows]
    return deck, [*builds[0], Deal(), *builds[1], Deal(), *builds[2]]


def rank_heights(table, column, reach):
    """The height of the ink at the left of each card's strip, in pixels."""
    picture = Image.open(io.BytesIO(table.page.screenshot())).convert("RGB").getchannel("G")
    ink = picture.point(lambda green: 255 * (green < 70))
    bottoms = [card["y"] for card in column[1:]] + [column[-1]["y"] + column[-1]["width"] * 0.3]
    for card, bottom in zip(column, bottoms, strict=True):
        left, right = (card["x"] + card["width"] * share for share in (0.06, reach))
        bottom = min(bottom, card["y"] + card["width"] * 0.44)
        box = ink.crop([round(n * SCALE) for n in (left, card["y"], right, bottom)]).getbbox()
        # Ink that reaches the next card has been cut off by it.
        is_whole = box and (box[3] < (bottom - card["y"]) * SCALE or card is column[-1])
        yield (box[3] - box[1]) / SCALE if is_whole else 0


@pytest.mark.parametrize(("screen", "least"), SCREENS.values(), ids=SCREENS)
def test_every_rank_outside_a_folded_run_shows_whole_in_a_column_of_thirty(visitor, screen, least):
    table = TablePage(visitor(screen, device_scale_factor=SCALE, reduced_motion="reduce"))
    for rows, inside in ((MIXED, []), (WITH_A_RUN, [*range(10, 15), *range(19, 24)])):
        table.deal("spider-2", *thirty_cards_in_the_first_column(rows))
        table.page.evaluate("document.getElementById('notice').style.opacity = 0")
        for deck, large in LOOKS:
            table.page.evaluate(
                """([deck, largePrint]) => {
                  Object.assign(document.documentElement.dataset, { deck, largePrint });
                  document.dispatchEvent(new Event("preferences"));
                }""",
                [deck, large],
            )
            expect(table.page.locator("#deck")).to_have_attribute("data-shows", deck)
            column, felt = table.cards("t0"), table.board.bounding_box()
            assert len(column) == 30
            assert column[-1]["y"] + column[-1]["height"] / 2 <= felt["y"] + felt["height"]
            # A traditional court's crown rises beside its rank.
            reach = 0.26 if deck == "traditional" else 0.45
            heights = list(rank_heights(table, column[5:], reach))
            outside = [height for n, height in enumerate(heights) if n not in inside]
            assert min(outside) >= least, (deck, large, heights)


def test_a_held_column_fans_out_and_a_card_is_picked_from_it(visitor):
    phone = TablePage(visitor(SIDEWAYS))
    phone.deal("spider-2", *thirty_cards_in_the_first_column(WITH_A_RUN))
    expect(phone.notice).to_have_text("Hold a long column to fan it out.")
    column, fan = phone.cards("t0"), phone.board.locator(".fanned")
    assert phone.page.evaluate("document.documentElement.scrollHeight") <= 390

    def fan_out():
        phone.touch("Start", phone.point("t0", 17))
        expect(fan).to_have_count(25)
        phone.touch("End")
        return [card for card in phone.still().cards("t0") if card["card"]]

    fanned = fan_out()
    assert all(card["y"] + card["height"] <= 390 for card in fanned)
    assert all(b["y"] - a["y"] >= 16 or b["x"] > a["x"] for a, b in pairwise(fanned))
    phone.tap("stock")
    assert phone.still().cards("t0") == column

    nine = fan_out()[-3]
    phone.page.touchscreen.tap(nine["x"] + 20, nine["y"] + 8)
    expect(phone.board.locator(".held")).to_have_count(3)
    expect(fan).to_have_count(0)

    phone.page.reload()
    phone.saved().page.wait_for_timeout(900)
    expect(phone.notice).to_be_hidden()
