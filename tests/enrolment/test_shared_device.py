"""Who is playing? `tests/browser/test_cards.py` has what the browser keeps."""

import re

import pytest
from django.test import Client

from accounts.models import User
from enrolment import devices
from tests.accounts.people import PASSWORD, name_of, sign_in
from tests.support.cards import card_of, replace

WHO = "/card/who/"


@pytest.fixture
def tablet(mary, tom):
    return tom.typed_on(mary.typed_on(shared="on"), shared="on")


def listed(client):
    return re.findall(r'name="card"[^>]*>\s*<bdi>(.+?)</bdi>', client.get(WHO).text)


def test_a_tap_changes_the_player_and_nothing_of_the_last_is_left(tablet):
    User.objects.filter(username="Tom").update(language="de")
    game = tablet.post("/api/v1/games/", {"variant": "pyramid"}, "application/json").json()
    assert '<html lang="de"' in tablet.get(WHO).text
    assert listed(tablet) == ["Mary Jones", "Tom"]
    reply = tablet.post(f"{WHO}?next=/game/{game['id']}/", {"card": card_of("Mary Jones")})
    assert (reply.url, name_of(tablet)) == ("/clubs/mine/", "Mary Jones")
    assert tablet.get(f"/api/v1/games/{game['id']}/").status_code == 404
    assert '<html lang="en-gb"' in tablet.get(WHO).text
    assert tablet.post(f"{WHO}?next=/today/", {"card": card_of("Mary Jones")}).url == "/today/"


def test_it_asks_when_nobody_is_signed_in_and_a_password_still_works(tablet):
    tablet.post("/accounts/logout/")
    assert tablet.get("/").url == WHO
    assert tablet.get("/accounts/login/?next=/today/").url == f"{WHO}?next=%2Ftoday%2F"
    assert tablet.get("/accounts/login/?by=password").status_code == 200
    sign_in(tablet, "Bob")
    assert (name_of(tablet), listed(tablet)) == ("Bob", ["Mary Jones", "Tom"])


def test_a_device_lists_only_those_who_asked(mary, tom):
    phone = mary.typed_on()
    assert listed(phone) == []
    tablet = mary.typed_on(tom.typed_on(shared="on"))
    assert listed(tablet) == ["Tom"]
    tablet.post(WHO, {"card": card_of("Tom")})
    tablet.post(WHO, {"card": card_of("Mary Jones")})
    assert name_of(tablet) == "Tom"


def test_an_earlier_copy_of_the_cookie_opens_nothing(mary, tom):
    tablet, copy = mary.typed_on(shared="on"), Client()
    copy.cookies["device"] = tablet.cookies["device"].value
    tom.typed_on(tablet, shared="on")
    assert listed(copy) == []


def test_somebody_who_is_taken_off_is_signed_out_there_only(tablet, tom):
    other = tom.typed_on(shared="on")
    tablet.post("/card/take-off/", {"card": card_of("Tom")})
    assert (listed(tablet), listed(other)) == (["Mary Jones"], ["Tom"])
    assert (name_of(tablet), name_of(other)) == ("Guest", "Tom")
    tablet.post("/card/take-off/", {"card": card_of("Mary Jones")}, follow=True)
    assert tablet.get("/").status_code == 200


def test_a_replaced_card_leaves_every_list(tablet, ada, club):
    replace(ada, club.pk, card_of("Tom"))
    assert listed(tablet) == ["Mary Jones"]


def test_a_tap_is_not_enough_to_take_or_delete_an_account(tablet, mary, tom):
    forms = {"password/set": {"password1": PASSWORD}, "delete": {"confirmation": "delete"}}
    forms |= {"2fa/webauthn/add": {}, "3rdparty": {}, "2fa/recovery-codes/generate": {}}
    for page, fields in forms.items():
        assert tablet.post(f"/accounts/{page}/", fields).url.startswith("/card/again/")
    assert "somebody else’s" in tablet.post("/card/again/", {"code": mary.code}).text
    tablet.post("/card/again/", {"code": tom.code})
    assert tablet.get("/accounts/delete/").status_code == 200
    for name in ("Mary Jones", "Tom"):
        tablet.post(WHO, {"card": card_of(name)})
        assert tablet.get("/accounts/delete/").status_code == 302


def test_lists_are_limited(mary, tom, monkeypatch):
    monkeypatch.setattr(devices, "MOST_ON_A_DEVICE", 1)
    monkeypatch.setattr(devices, "MOST_DEVICES", 1)
    first, second = mary.typed_on(shared="on"), mary.typed_on(shared="on")
    assert "list is full" in second.post("/card/", {"code": tom.code, "shared": "on"}).text
    assert (listed(first), listed(second)) == ([], ["Mary Jones"])
