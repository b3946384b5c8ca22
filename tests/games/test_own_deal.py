"""A pasted deal, through the page's preview and through the API."""

import pytest

from games.engine import VARIANTS
from games.models import Game
from tests.games.engine.written import FORMS, Written, lines, solvitaire
from tests.support.forms import submit

KLONDIKE, SCORPION = (Written(VARIANTS[slug], 1) for slug in ("klondike-1", "scorpion"))


def names(deal, codes):
    by_code = {card.code: card.name for card in deal.deck}
    return ", ".join(by_code[code] for code in codes)


@pytest.mark.parametrize("slug", ["spider-2", "klondike-3", "simple-simon", "pyramid"])
def test_the_preview_shows_every_card_and_deals_nothing(player, slug):
    deal = Written(VARIANTS[slug], 1)
    text = FORMS["PySol"](deal)
    page = submit(player, "/own-deal/", variant=slug, deck=text, step="preview").text
    assert 'href="#card-back" x=' not in page
    for number, pile in enumerate(deal.columns, 1):
        assert f" {number}: {names(deal, pile)}." in page
    assert (f"next card: {names(deal, deal.stock)}." in page) == bool(deal.stock)
    assert not Game.objects.exists()


def test_the_stock_can_be_reversed(player):
    text = lines([*KLONDIKE.columns, KLONDIKE.stock[::-1]])
    submit(player, "/own-deal/", variant="klondike-1", deck=text, reverse_stock="on")
    assert Game.objects.get().deal.cards == KLONDIKE.deck


@pytest.mark.parametrize("order", ["rows", "columns"])
def test_the_page_deals_a_square_only_once_it_is_told_which_way(player, order):
    asked = {"variant": "scorpion", "deck": FORMS[order](SCORPION)}
    assert "could be columns or rows" in submit(player, "/own-deal/", **asked).text
    assert not Game.objects.exists()
    submit(player, "/own-deal/", order=order, **asked)
    assert Game.objects.get().deal.cards == SCORPION.deck


def test_the_preview_warns_of_lines_that_fit_nothing(player):
    text = lines([KLONDIKE.codes[:2], KLONDIKE.codes[2:]])
    page = submit(player, "/own-deal/", variant="klondike-1", deck=text, step="preview").text
    assert "do not fit the heights of the columns, which are 1, 2, 3, 4, 5, 6, 7." in page


@pytest.mark.parametrize(
    ("slug", "asked"),
    [
        ("klondike-1", {"deck": FORMS["PySol"](KLONDIKE)}),
        ("klondike-1", {"deck": solvitaire(KLONDIKE)}),
        ("klondike-1", {"deck": [*KLONDIKE.columns, KLONDIKE.stock]}),
        ("klondike-1", {"deck": FORMS["columns"](KLONDIKE).splitlines()}),
        ("scorpion", {"deck": FORMS["rows"](SCORPION)}),
        ("scorpion", {"deck": FORMS["columns"](SCORPION), "order": "columns"}),
    ],
)
def test_the_api_reads_a_layout(player, slug, asked):
    status, _, _ = player.post("games/", {"variant": slug, **asked})
    assert status == 201
    assert Game.objects.get().deal.cards == Written(VARIANTS[slug], 1).deck


def test_the_api_refuses_heights_that_do_not_fit(player):
    asked = {"variant": "will-o-the-wisp", "deck": FORMS["columns"](KLONDIKE)}
    status, body, _ = player.post("games/", asked)
    assert (status, body["code"]) == (400, "wrong_deck")
    assert "heights do not fit" in body["detail"]
