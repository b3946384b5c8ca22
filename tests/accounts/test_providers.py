"""Signing in with Google or GitHub. Only GitHub's own answers are made up."""

import io
import json
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
import time_machine
from django.test import Client

from accounts import names, reset_links
from accounts.models import User
from tests.clubs.support import Person, make_club
from tests.support.cards import enrol

from .people import PASSWORD, make_account, name_of, sign_in

pytestmark = pytest.mark.django_db

GITHUB = {
    "/login/oauth/access_token": {"access_token": "token"},
    "/user": {"id": 7, "login": "octo"},
    "/user/emails": [{"email": "octo@example.com", "primary": True, "verified": True}],
}


@pytest.fixture(autouse=True)
def _github(settings, monkeypatch):
    def answer(adapter, request, **_):
        reply = requests.Response()
        reply.status_code, reply.headers["content-type"] = 200, "application/json"
        reply.raw = io.BytesIO(json.dumps(GITHUB[urlsplit(request.url).path]).encode())
        return reply

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", answer)
    github = settings.SOCIALACCOUNT_PROVIDERS["github"]
    keys = {"APPS": [{"client_id": "id", "secret": "secret"}]}
    settings.SOCIALACCOUNT_PROVIDERS = {"github": github | keys}


def come_back(client, sent):
    state = parse_qs(urlsplit(sent.url).query)["state"]
    return client.get("/accounts/github/login/callback/", {"code": "code", "state": state})


def visit_github(client):
    return come_back(client, client.post("/accounts/github/login/"))


def choose_name(client, name):
    return client.post(
        "/accounts/3rdparty/signup/", {"username": name, "email": "octo@example.com"}
    )


def test_only_a_provider_with_keys_is_offered(client):
    page = client.get("/accounts/login/").text
    assert "Continue with GitHub" in page
    assert "Google" not in page
    for path in ["login/", "login/callback/", "login/token/"]:
        assert client.post(f"/accounts/google/{path}").status_code == 404


def test_a_newcomer_chooses_a_name_and_comes_back_without_a_password(client):
    assert "Choose your name" in client.get(visit_github(client).url).text
    assert "kept for the site" in choose_name(client, "Admin").text
    choose_name(client, "Octo")
    elsewhere = Client()
    visit_github(elsewhere)
    assert name_of(client) == name_of(elsewhere) == "Octo"


def test_only_an_address_that_the_provider_vouches_for_is_said_to_have_an_account(client, ada):
    make_account("octo")
    visit_github(client)
    assert "Another account has this address" in choose_name(client, "Octavia").text
    client.post("/accounts/3rdparty/signup/", {"username": "Octavia", "email": ada.email})
    assert name_of(client) == "Octavia"


def test_losing_a_race_for_a_name_does_not_undo_the_visit(client, rival_takes):
    visit_github(client)
    rival_takes("0cto")
    assert str(names.TAKEN) in choose_name(client, "Octo").text
    choose_name(client, "Octavia")
    assert name_of(client) == "Octavia"


def test_a_player_with_no_password_can_manage_the_account(client, mailoutbox):
    visit_github(client)
    choose_name(client, "Octo")
    client.post("/accounts/email/", {"email": "new@example.com", "action_add": ""})
    assert mailoutbox[-1].to == ["new@example.com"]
    client.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    assert User.objects.get().check_password(PASSWORD)


def test_a_session_that_was_left_open_adds_no_way_in_until_the_provider_is_asked(client, settings):
    visit_github(client)
    choose_name(client, "Octo")
    pages = ["tokens", "2fa/webauthn/add", "2fa/totp/activate", "password/set"]
    with time_machine.travel(timedelta(minutes=6)):
        for page in pages:
            assert client.get(f"/accounts/{page}/").url.startswith("/accounts/github/login/?next=")
        client.post("/accounts/email/", {"email": "new@example.com", "action_add": ""})
        assert not User.objects.filter(emailaddress__email="new@example.com").exists()
        connected = come_back(client, client.post("/accounts/github/login/?process=connect"))
        assert connected.url == "/accounts/github/login/"

        asked = client.get("/accounts/tokens/").url
        assert "show that it is you" in client.get(asked).text
        assert come_back(client, client.post(asked)).url == "/accounts/tokens/"
        assert {client.get(f"/accounts/{page}/").status_code for page in pages} == {200}

    with time_machine.travel(timedelta(minutes=20)):
        assert client.get("/accounts/password/set/").status_code == 302
        # If the site has dropped their provider, a password is all that can keep the account.
        settings.SOCIALACCOUNT_PROVIDERS = {}
        assert client.get("/accounts/password/set/").status_code == 200
        client.post("/accounts/delete/", {"confirmation": "delete"})
        assert not User.objects.exists()


def test_a_reset_names_the_provider_that_still_opens_the_account(client):
    visit_github(client)
    choose_name(client, "Octo")
    owner = Client()
    page = owner.get(reset_links.reset_path(User.objects.get())).url
    done = owner.post(page, {"password1": PASSWORD}, follow=True)
    assert "A GitHub account can still sign in as you" in done.text


def test_connecting_and_disconnecting(client, ada, mailoutbox):
    sign_in(client, "Ada")
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    come_back(client, client.post("/accounts/github/login/?process=connect"))
    assert "A GitHub account was connected" in mailoutbox[-1].body
    assert "Disconnect" in client.get("/accounts/3rdparty/").text
    client.post("/accounts/3rdparty/", {"account": ada.socialaccount_set.get().pk})
    assert "A GitHub account was disconnected" in mailoutbox[-1].body
    assert not ada.socialaccount_set.exists()


def test_connecting_a_provider_ends_a_card_and_its_other_sessions():
    ada = Person("Ada")
    card = enrol(ada, make_club(ada).pk, "Mary")["Mary"]
    own, copy = card.typed_on(), card.typed_on()
    assert own.post("/accounts/github/login/?process=connect").url.startswith("/card/again/")
    own.post("/card/again/", {"code": card.code})
    come_back(own, own.post("/accounts/github/login/?process=connect"))
    assert [name_of(each) for each in (own, copy, card.typed_on())] == ["Mary", "Guest", "Guest"]
