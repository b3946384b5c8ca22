"""What each game needs beyond its definition, and the pages that it gets in return."""

import re
import struct
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command

from accounts.models import User
from games import engine
from games.engine import VARIANTS
from games.guide import previews
from games.guide.pictures import opening_picture
from games.guide.words import DIFFICULTIES, WORDS
from tests.support.api import DEAL

GUIDE = "See docs/developing/adding-a-game.md."
each_game = pytest.mark.parametrize("slug", VARIANTS)


def png_size(path):
    header = Path(path).read_bytes()[:24]
    assert header.startswith(b"\x89PNG")
    return struct.unpack(">II", header[16:])


def head(page):
    found = dict(re.findall(r'<meta (?:name|property)="([^"]+)"\s+content="([^"]*)"', page))
    found["title"] = re.search(r"<title>(.*)</title>", page)[1]
    found["canonical"] = re.search(r'rel="canonical" href="([^"]+)"', page)[1]
    return {name: unescape(text) for name, text in found.items()}


@each_game
def test_it_has_its_words(slug):
    assert slug in WORDS, f"Add {slug} to WORDS in games/guide/words.py. {GUIDE}"
    words = WORDS[slug]
    assert 0 < len(words.pitch) <= 90, "A pitch must fit on one line of the preview image."
    assert words.difficulty in DIFFICULTIES
    assert len(words.tips) >= 3, "Give at least three tips."


@each_game
def test_it_has_its_image(slug):
    path = finders.find(previews.image_path(VARIANTS[slug]))
    assert path, f"{slug} has no preview image: run `manage.py draw_images`. {GUIDE}"
    assert png_size(path) == (1200, 630)


def test_no_words_are_left_from_a_game_that_has_gone():
    assert WORDS.keys() <= VARIANTS.keys()


def test_drawing_a_game_without_words_says_what_to_do(monkeypatch):
    monkeypatch.delitem(WORDS, "mrs-mop")
    with pytest.raises(CommandError, match=r"add mrs-mop to games/guide/words\.py"):
        call_command("draw_images")


@each_game
def test_its_picture_has_every_card_that_is_dealt_to_the_table(slug):
    variant = VARIANTS[slug]
    piles = engine.opening(variant, variant.cards).piles
    dealt = [card for name, pile in piles.items() if name != "stock" for card in pile]
    drawn = [spot.card for spot in opening_picture(variant).spots if spot.card]
    showing = sum(card.face_up for pile in piles.values() for card in pile)
    assert sum(card.face_up for card in drawn) == showing
    assert len(drawn) > len(dealt) if piles["stock"] else len(drawn) == len(dealt)


def test_every_page_of_the_sitemap_is_there_and_each_game_introduces_itself(client, db):
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    anyones = sitemap.iterfind(".//{*}link[@hreflang='x-default']")
    pages = {address: client.get(address) for address in {link.get("href") for link in anyones}}
    assert {page.status_code for page in pages.values()} == {200}
    descriptions = set()
    for slug, variant in VARIANTS.items():
        for address in (f"http://testserver/{part}/{slug}/" for part in ("play", "rules")):
            found = head(pages[address].text)
            assert variant.name in found["og:title"] in found["title"]
            assert found["canonical"] == found["og:url"] == address
            assert found["og:image"] == f"http://testserver/static/img/previews/{slug}.png"
            descriptions.add(found["description"])
    assert len(descriptions) == 2 * len(VARIANTS)
    assert not User.objects.exists()


def test_links_use_the_public_address(client, db, settings):
    settings.PUBLIC_URL = "https://cards.example"
    assert head(client.get("/?from=chat").text)["canonical"] == "https://cards.example/"
    assert "<loc>https://cards.example/play/pyramid/</loc>" in client.get("/sitemap.xml").text
    assert "Sitemap: https://cards.example/sitemap.xml" in client.get("/robots.txt").text


def test_each_address_resumes_its_own_game(player):
    games = {
        slug: player.play(player.deal(slug), DEAL) for slug in ("spider-1", "spider-4", "pyramid")
    }
    for path, slug in {"/": "spider-1", **{f"/play/{slug}/": slug for slug in games}}.items():
        assert player.client.get(path).context["start"]["game"]["id"] == games[slug]["id"]
    assert player.client.get("/play/beetle/").context["start"]["game"] is None
    assert player.client.get("/play/snap/").status_code == 404


def test_the_api_names_a_saved_game(player, stranger):
    game = player.play(player.deal("scorpion"), DEAL)
    assert player.get("variants/scorpion/saved/").body == {"game": game["id"]}
    assert stranger.get("variants/scorpion/saved/").body == {"game": None}


def test_the_manifests_icons_are_the_size_that_it_says(client, db):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        width, height = png_size(finders.find(icon["src"].removeprefix("/static/")))
        assert icon["sizes"] == f"{width}x{height}"
