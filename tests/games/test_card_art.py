import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders

from games.engine import CARDS
from games.templatetags.cards import card_sprite


@pytest.fixture(scope="module")
def sprite():
    return ElementTree.fromstring(card_sprite())


def pips_below_the_index(sprite, symbol):
    path = sprite.find(f"symbol[@id='{symbol}']/path[@class='art-pips']")
    return path.get("d").count("M")


def test_every_card_has_a_standard_a_large_and_an_edge_face(sprite):
    faces = [f"{face}-{code}" for face in ("card", "large", "edge") for code in CARDS]
    others = ["card-back", "suit-S", "suit-H", "suit-D", "suit-C"]
    assert sorted(symbol.get("id") for symbol in sprite.iter("symbol")) == sorted(faces + others)


def test_a_number_card_has_as_many_pips_as_its_rank(sprite):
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


def test_the_sprite_is_small_on_the_wire():
    assert len(gzip.compress(card_sprite().encode())) < 14_000
