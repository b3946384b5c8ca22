"""A card's code and its QR code."""

import logging
from urllib.parse import urlsplit

import pytest
import time_machine
from allauth.core.internal.ratelimit import parse_rates
from django.core import serializers
from django.test import Client

from enrolment import codes
from enrolment.models import Card, Place
from tests.accounts.people import name_of
from tests.support.api import DEAL


def test_a_code_leads_to_the_club_on_a_private_site(mary, club, settings):
    settings.PRIVATE, settings.SIGNUP = True, "closed"
    client = Client()
    assert "/card/" in client.get("/", follow=True).text
    page = client.post("/card/", {"code": mary.code}, follow=True)
    assert page.redirect_chain[-1][0] == club.get_absolute_url()
    assert name_of(client) == "Mary Jones"


@pytest.mark.parametrize(
    "typed",
    [
        "bdls zgtv hkmx",
        " BDLS-ZGTV-HKMX. ",
        "8015 267u\u200bhkmx",
        "BoIS ZGTV HKMX",
        "ВQ|S ZGТV нкмх",
        "ＢＤＬＳＺＧＴＶＨＫＭＸ",
    ],
)
def test_case_spaces_and_look_alikes_do_not_matter(typed):
    assert codes.as_meant(typed) == "BDLSZGTVHKMX"


def test_no_letter_of_a_code_is_taken_for_another():
    assert codes.as_meant(codes.ALPHABET.lower()) == codes.ALPHABET
    assert codes.as_meant("bwb") == "BVVB"


def test_only_the_button_sends_a_qr_codes_key(mary, client):
    assert urlsplit(mary.link)[2:] == ("/card/", "", mary.key)
    client.get("/card/", {"key": mary.key, "code": mary.code})
    assert "sessionid" not in client.cookies
    forged = Client(enforce_csrf_checks=True).post("/card/", {"key": mary.key})
    assert forged.status_code == 403
    client.post("/card/", {"key": mary.key})
    assert name_of(client) == "Mary Jones"


def test_a_mistake_is_explained_and_what_was_typed_is_kept(mary, client):
    assert "Type all 12" in client.post("/card/", {"code": mary.code[:-1]}).text
    page = client.post("/card/", {"code": "bbbb cccc dddd", "shared": "on"}).text
    assert "That code does not work" in page
    assert 'value="bbbb cccc dddd"' in page
    assert "That card does not work" in client.post("/card/", {"key": "a" * 20}).text


def test_a_guests_games_come_along(mary, player):
    game = player.play(player.deal(), DEAL)
    mary.typed_on(player.client, csrfmiddlewaretoken=player.client.cookies["csrftoken"].value)
    assert name_of(player.client) == "Mary Jones"
    assert player.get(f"games/{game['id']}/").status == 200


def test_no_secret_is_stored_logged_or_shown_again(mary, ada, club, caplog):
    caplog.set_level(logging.INFO)
    tablet = mary.typed_on(shared="on")
    stored = serializers.serialize("json", [*Card.objects.all(), *Place.objects.all()])
    export = b"".join(tablet.get("/accounts/data.json").streaming_content).decode()
    assert '"kept_by": "Ada"' in export
    pages = [ada.open(f"/clubs/{club.pk}/{page}/").text for page in ("cards", "enrol")]
    seen = " ".join([stored, export, caplog.text, str(dict(tablet.session)), *pages])
    for secret in (mary.code, codes.as_meant(mary.code), mary.key, tablet.cookies["device"].value):
        assert secret not in seen


def test_guessing_one_of_ten_thousand_codes_takes_centuries(settings):
    address, site = parse_rates(settings.ACCOUNT_RATE_LIMITS["card_code"])
    tries = len(set(codes.ALPHABET)) ** codes.LENGTH / 10_000
    years = [tries / rate.amount * rate.duration / (365 * 86_400) for rate in (address, site)]
    assert [round(each, -2) for each in years] == [7_000, 1_400]


@time_machine.travel("2030-03-20", tick=False)
def test_a_guesser_keeps_nobody_out(mary, tom, settings):
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"card_code": "2/m/ip,6/m/key"}
    tablet = tom.typed_on(Client(REMOTE_ADDR="192.0.2.9"), shared="on")
    tablet.post("/accounts/logout/")

    def tries(address, count):
        client = Client(REMOTE_ADDR=address)
        return [client.post("/card/", {"code": "B" * 12}).status_code for _ in range(count)]

    # Tries that one address is refused take nothing from the site's share.
    assert tries("192.0.2.1", 8) == [200] * 2 + [429] * 6
    assert name_of(mary.typed_on()) == "Mary Jones"
    assert tries("192.0.2.2", 2) + tries("192.0.2.3", 1) == [200, 200, 429]

    phone = Client(REMOTE_ADDR="192.0.2.1")
    refused = phone.post("/card/", {"code": mary.code})
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    phone.post("/card/", {"key": mary.key})
    tablet.post("/card/who/", {"card": Place.objects.get().card_id})
    assert [name_of(phone), name_of(tablet)] == ["Mary Jones", "Tom"]
