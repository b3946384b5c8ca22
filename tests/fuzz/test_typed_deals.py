"""Decks as people type and mistype them, sent to the API and to the page's form."""

import random
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import VARIANTS
from games.models import Game
from tests.support import odd
from tests.support.api import codes
from tests.support.decks import seeded

SYMBOLS = dict(zip("SHDC", ["♠♤", "♥♡", "♦♢", "♣♧"], strict=True))
slugs, seeds = st.sampled_from(list(VARIANTS)), st.integers(0, 2**32)
gaps = st.lists(st.sampled_from(["", " ", ", ", ";", "\t", "\r\n", "\xa0", "|", '","']), min_size=1)


@pytest.fixture(autouse=True)
def _unlimited(settings):
    settings.THROTTLE = False


def by_api(player, slug, text):
    status, body, _ = player.post("games/", {"variant": slug, "deck": text})
    assert status in {201, 400}
    return body.get("id")


def by_form(player, slug, text):
    token = player.client.cookies["csrftoken"].value
    fields = {"variant": slug, "deck": text, "csrfmiddlewaretoken": token}
    form = urlencode(fields, errors="surrogatepass")
    reply = player.client.post("/own-deal/", form, "application/x-www-form-urlencoded")
    assert reply.status_code in {302, 400}
    assert "<script>odd" not in reply.text
    return reply.url.split("/")[-2] if reply.status_code == 302 else None


def spelt(code, rng):
    rank, suit = code
    rank = rng.choice(["T", "10"]) if rank == "T" else rank
    return rng.choice([str.upper, str.lower])(rank + rng.choice(suit + SYMBOLS[suit]))


@pytest.mark.parametrize("send", [by_api, by_form])
@odd.examples(10)
@given(slug=slugs, seed=seeds, gaps=gaps)
def test_a_deck_is_dealt_as_it_was_typed(player, send, slug, seed, gaps):
    deck, rng = seeded(slug, seed), random.Random(seed)
    text = "".join(spelt(code, rng) + rng.choice(gaps) for code in codes(deck))
    game = Game.objects.get(pk=send(player, slug, text))
    assert (game.variant, game.deal.cards, game.terms.ranks) == (slug, deck, False)


@pytest.mark.parametrize("send", [by_api, by_form])
@odd.examples(25)
@given(slug=slugs, seed=seeds, place=st.integers(0, 51), lost=st.integers(0, 2), stray=odd.texts)
def test_a_mistyped_deck_is_refused_or_has_the_right_cards(
    player, send, slug, seed, place, lost, stray
):
    deck, before = seeded(slug, seed), Game.objects.count()
    words = codes(deck)
    words[place : place + lost] = [stray]
    if dealt := send(player, slug, " ".join(words)):
        cards = Game.objects.get(pk=dealt).deal.cards
        assert sorted(cards) == sorted(deck)
        assert (cards[:place], cards[place + lost :]) == (deck[:place], deck[place + lost :])
    assert Game.objects.count() == before + bool(dealt)
