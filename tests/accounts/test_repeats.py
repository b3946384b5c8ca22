"""Every form survives being sent twice, whether or not the first reply reached the browser."""

import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import httpx
import pytest
from django.test import Client

from accounts.models import User
from games.models import Game
from tests.support.api import DEAL, RemotePlayer, codes
from tests.support.decks import seeded

from .people import PASSWORD, link_in, name_of, sign_in, submit

pytestmark = pytest.mark.django_db
TWICE = {"password1": "a tangled web", "password2": "a tangled web"}
SIGN_UP = {"username": "Eve", "email": "eve@example.com", **TWICE}


def token_on(page):
    return {"csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', page.text)[1]}


@pytest.fixture(params=["first reply dropped", "first reply heard"])
def twice(request, player):
    """Sends a form twice from the player's browser, and gives the page that it ends on."""

    def send(path, fields=()):
        browser = player.client
        form = dict(fields) | token_on(browser.get("/own-deal/"))
        cookies = deepcopy(browser.cookies)
        first = browser.post(path, form)
        if request.param == "first reply dropped":
            browser.cookies = cookies
        second = browser.post(path, form)
        assert (second.status_code, second.get("Location")) == (302, first.url)
        return browser.get(second.url, follow=True).text

    return send


@pytest.mark.parametrize(
    ("path", "fields", "name"),
    [
        ("/accounts/signup/", SIGN_UP, "Eve"),
        ("/accounts/login/", {"login": "Ada", "password": PASSWORD}, "Ada"),
    ],
)
def test_a_guest_ends_signed_in_with_their_game(twice, player, ada, path, fields, name):
    game = player.play(player.deal(), DEAL)
    twice(path, fields)
    assert name_of(player.client) == name
    assert player.play(game, DEAL)["seq"] == 2


def test_changing_the_password(twice, player, ada, mailoutbox):
    sign_in(player.client, "Ada")
    page = twice("/accounts/password/change/", {"oldpassword": PASSWORD, **TWICE})
    assert page.count("Your password is changed.") == 1
    assert (name_of(player.client), len(mailoutbox)) == ("Ada", 1)


def test_resetting_the_password(twice, player, ada, mailoutbox):
    twice("/accounts/password/reset/", {"email": ada.email})
    [mail] = mailoutbox
    twice(player.client.get(link_in(mail.body)).url, TWICE)
    assert name_of(player.client) == "Ada"


def test_signing_out(twice, player, ada):
    sign_in(player.client, "Ada")
    twice("/accounts/logout/")
    assert name_of(player.client) == "Guest"


def test_deleting_the_account(twice, player, ada):
    sign_in(player.client, "Ada")
    assert "Everything is deleted" in twice("/accounts/delete/", {"password": PASSWORD})


def test_a_visitors_own_deal_makes_one_guest_and_one_game(twice):
    twice("/own-deal/", {"variant": "pyramid", "deck": " ".join(codes(seeded("pyramid", 0)))})
    assert (User.objects.count(), Game.objects.count()) == (1, 1)


def test_a_script_that_changes_its_mind_and_back_is_obeyed(player, ada):
    sign_in(player.client, "Ada")
    for choice in ("hidden", "public", "hidden"):
        submit(player.client, "/accounts/privacy/", {"profile": choice})
    assert User.objects.get().profile_hidden


def test_another_browser_with_the_same_form_is_not_given_the_session(player, stranger):
    form = SIGN_UP | token_on(player.client.get("/accounts/signup/"))
    player.client.post("/accounts/signup/", form)
    assert stranger.client.post("/accounts/signup/", form).status_code == 403
    assert name_of(stranger.client) == "Guest"


def test_sending_the_form_again_does_not_undo_signing_out(player, ada):
    browser = player.client
    form = {"login": "Ada", "password": PASSWORD} | token_on(browser.get("/accounts/login/"))
    browser.post("/accounts/login/", form)
    submit(browser, "/accounts/logout/")
    assert browser.post("/accounts/login/", form).status_code == 403
    assert name_of(browser) == "Guest"


def test_an_older_sign_up_form_says_who_is_signed_in(player, ada):
    form = SIGN_UP | token_on(player.client.get("/accounts/signup/"))
    sign_in(player.client, "Ada")
    page = player.client.post("/accounts/signup/", form, follow=True).text
    assert "You are already signed in as Ada." in page


def test_a_request_overtaken_by_signing_in_leaves_the_new_cookie_alone(player, ada):
    player.deal()
    other_tab = Client()
    other_tab.cookies = deepcopy(player.client.cookies)
    sign_in(player.client, "Ada")
    assert "sessionid" not in other_tab.get("/api/v1/me/").cookies


def test_copies_that_arrive_together_get_one_answer(server):
    player, name = RemotePlayer(server.url), f"eve_{secrets.token_hex(4)}"
    game = player.play(player.deal(), DEAL)
    token = token_on(player.client.get("/own-deal/"))

    def together(path, fields):
        copies = [httpx.Client(base_url=server.url, cookies=player.client.cookies) for _ in "ab"]
        with ThreadPoolExecutor(2) as both:
            replies = both.map(lambda it: it.post(path, data=fields | token, timeout=60), copies)
            assert len({reply.headers["Location"] for reply in replies}) == 1
        return copies

    deck = " ".join(codes(seeded("pyramid", 0)))
    together("/own-deal/", {"variant": "pyramid", "deck": deck})
    fields = {"username": name, "email": f"{name}@example.com", **TWICE}
    for copy in together("/accounts/signup/", fields):
        assert name_of(copy) == name
        assert RemotePlayer(server.url, copy.cookies).look(game)["seq"] == 1
