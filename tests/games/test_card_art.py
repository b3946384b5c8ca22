import gzip
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.utils.translation import override

from accounts.preferences import PREFERENCES
from games.engine import CARDS
from games.guide import decks, looks

DECKS = list(PREFERENCES["deck"].choices)
COURTS = [code for code, card in CARDS.items() if card.rank > 10]


def parsed(deck):
    return ElementTree.fromstring(decks.sprite(deck).replace(" xmlns=", " data-xmlns="))


@pytest.fixture(scope="module", params=DECKS)
def sprite(request):
    return parsed(request.param)


def pips_below_the_index(sprite, symbol):
    path = sprite.find(f"symbol[@id='{symbol}']/path[@class='art-pips']")
    return path.get("d").count("M")


def test_every_card_has_a_standard_a_large_and_an_edge_face(sprite):
    faces = [f"{face}-{code}" for face in ("card", "large", "edge") for code in CARDS]
    assert sorted(symbol.get("id") for symbol in sprite.iter("symbol")) == sorted(faces)


@pytest.mark.parametrize("deck", ["portraits", "traditional"])
def test_each_court_has_a_drawing_of_its_own(deck):
    sprite = parsed(deck)
    shapes = {
        code: {path.get("d") for path in sprite.iterfind(f".//g[@id='figure-{code}']//path")}
        for code in COURTS
    }
    for one, other in combinations(COURTS, 2):
        assert len(shapes[one] - shapes[other]) >= 10, (one, other)


@pytest.mark.parametrize("deck", ["portraits", "traditional"])
def test_a_number_card_has_as_many_pips_as_its_rank(deck):
    sprite = parsed(deck)
    for code, card in CARDS.items():
        if card.rank <= 10:
            assert pips_below_the_index(sprite, f"card-{code}") == card.rank, code
            assert pips_below_the_index(sprite, f"large-{code}") == 1, code


def test_every_reference_has_a_target(sprite):
    ids = {node.get("id") for node in sprite.iter()}
    assert {use.get("href").removeprefix("#") for use in sprite.iter("use")} <= ids


def test_every_class_is_styled(sprite):
    stylesheet = Path(finders.find("css/cards.css")).read_text()
    styled = set(re.findall(r"\.([\w-]+)(?:,| \{)", stylesheet))
    used = {name for node in sprite.iterfind(".//*[@class]") for name in node.get("class").split()}
    assert used <= styled


def test_the_sprite_needs_no_inline_style_font_or_filter(sprite):
    assert not {node.tag for node in sprite.iter()} & {"style", "text", "filter", "mask"}
    assert sprite.find(".//*[@style]") is None


@pytest.mark.parametrize(
    ("deck", "most"), [("portraits", 17_500), ("traditional", 14_000), ("bold", 6_000)]
)
def test_the_sprite_is_small_on_the_wire(deck, most):
    assert len(gzip.compress(decks.sprite(deck).encode())) < most


def test_backs_differ_in_their_drawing_and_no_look_has_a_filter():
    folder = Path(finders.find("img/looks"))
    backs = [(folder / f"{back}.svg").read_text() for back in PREFERENCES["back"].choices]
    assert len({tuple(re.findall(r' d="(.+?)"', back)) for back in backs}) == len(backs)
    assert not [path for path in folder.glob("*.svg") if "filter" in path.read_text()]


def test_every_table_has_its_file():
    for table in PREFERENCES["table"].choices:
        address = looks.address("table", table)
        assert finders.find(address.removeprefix("/static/"))
        assert f'url("{address}")' in Path(finders.find("css/site.css")).read_text()


def test_a_page_comes_in_its_players_look_and_keeps_an_earlier_choice(player):
    stored = {"table": "wine", "back": "lattice", "large_print": True}
    player.post("me/", {"preferences": stored}, "PATCH")
    assert 'data-shows="portraits"' in player.client.get("/").text
    player.post("me/", {"preferences": {"deck": "traditional"}}, "PATCH")
    page = player.client.get("/").text
    for part in ('data-shows="traditional"', 'href="/static/img/looks/lattice.svg"'):
        assert part in page
    assert stored.items() <= player.get("me/").body["preferences"].items()


def test_a_deck_is_served_in_the_language_of_its_address_and_kept_only_if_current(client, db):
    with override("ru"):
        address = looks.address("deck", "bold")
    reply = client.get(address)
    assert (reply["Content-Type"], "art-local" in reply.text) == ("image/svg+xml", True)
    assert "immutable" in reply["Cache-Control"]
    assert "immutable" not in client.get("/looks/ru/bold.svg?v=old").get("Cache-Control", "")
    for wrong in ("/looks/xx/bold.svg", "/looks/ru/tarot.svg"):
        assert client.get(wrong).status_code == 404
