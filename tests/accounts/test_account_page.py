import json
import re

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import get_resolver

from accounts.models import User
from accounts.signals import data_requested
from games.models import Game, LoggedAction
from tests.support.api import DEAL

from .people import PASSWORD, name_of, sign_in, sign_up, submit


def download(client):
    return json.loads(client.get("/accounts/data.json").getvalue())


def plain_pages():
    """Every address under /accounts/ that takes no argument."""
    entries = get_resolver("accounts.urls").reverse_dict.lists()
    paths = {path for _, found in entries for ways, *_ in found for path, args in ways if not args}
    return [f"/accounts/{path}" for path in sorted(paths)]


def test_every_page_is_the_sites_own_and_a_visitor_leaves_no_rows(db):
    assert "/accounts/password/reset/done/" in plain_pages()
    for path in plain_pages():
        assert 'class="masthead"' in Client().get(path, follow=True).text, path
    assert not User.objects.exists()
    assert not Session.objects.exists()


def test_no_page_has_inline_style_or_script(client, ada):
    sign_in(client, "Ada")
    for path in plain_pages():
        page = client.get(path, follow=True).getvalue().decode()
        assert not re.search(r"<style| style=|<script>", page), path


@pytest.mark.parametrize("junk", ["\0", "9" * 5000, "http://[", "a@b.example\r\nBcc: c"], ids=len)
@pytest.mark.parametrize("signed_in", [False, True])
def test_junk_in_any_field_is_never_a_server_error(client, ada, junk, signed_in):
    fields = ["login", "username", "email", "password", "password1", "account", "next", "state"]
    data = dict.fromkeys([*fields, "action_send"], junk)
    links = ["confirm-email/a:b:c/", f"password/reset/key/{'z' * 99}-a/"]
    for path in [*plain_pages(), *(f"/accounts/{link}" for link in links)]:
        if signed_in:
            client.force_login(ada)
        assert client.get(path, data).status_code < 500, path
        assert client.post(path, data).status_code < 500, path


def test_an_out_of_date_form_is_explained(player):
    reply = player.client.post("/accounts/login/")
    assert reply.status_code == 403
    assert "That form was out of date" in reply.text


def test_hiding_and_showing_the_profile(client, ada):
    sign_in(client, "Ada")
    for choice, hidden in [("hidden", True), ("public", False)]:
        page = client.post("/accounts/privacy/", {"profile": choice}, follow=True).text
        assert f"Your profile is {choice}" in page
        assert User.objects.get().profile_hidden is hidden


def test_the_download_has_every_apps_sections_and_no_secret(client, ada, hear):
    def sections(player, **_):
        return {"owner": player.username, "none": iter(()), "many": ({"n": n} for n in range(3))}

    hear(data_requested, sections)
    sign_in(client, "Ada")
    data = download(client)
    assert data["account"]["addresses"] == [{"email": "ada@example.com", "verified": True}]
    assert (data["owner"], data["none"]) == ("Ada", [])
    assert data["many"] == [{"n": 0}, {"n": 1}, {"n": 2}]
    assert ada.password not in json.dumps(data)


def test_a_long_section_is_read_only_as_it_is_sent(client, ada, hear):
    numbers = iter(range(1000))
    hear(data_requested, lambda **_: {"numbers": numbers})
    sign_in(client, "Ada")
    next(chunk for chunk in client.get("/accounts/data.json") if chunk == b",\n5")
    assert next(numbers) == 6


def test_a_guest_may_download(player):
    game = player.win_practice()
    assert "Download my data" in player.client.get("/accounts/").text
    data = download(player.client)
    assert data["account"]["guest"] is True
    assert [kept["id"] for kept in data["games"]] == [game["id"]]


@time_machine.travel(1_800_000_000, tick=False)
def test_downloads_are_limited(client, ada):
    sign_in(client, "Ada")
    replies = [client.get("/accounts/data.json") for _ in range(7)]
    assert [reply.status_code for reply in replies] == [200] * 6 + [429]
    assert replies[-1]["Retry-After"] == "60"


@pytest.mark.parametrize("fields", [{}, {"password": "wrong"}, {"confirmation": "delete"}])
def test_deleting_an_account_needs_its_password(client, ada, fields):
    sign_in(client, "Ada")
    assert "field-error" in client.post("/accounts/delete/", fields).text
    assert name_of(client) == "Ada"


def test_deleting_an_account_takes_its_games_and_frees_its_name(player, stranger):
    sign_up(player.client, "Ada")
    player.play(player.deal(), DEAL)
    kept = stranger.deal()
    reply = submit(player.client, "/accounts/delete/", {"password": PASSWORD}, follow=True)
    assert "Everything is deleted" in reply.text
    assert str(Game.objects.get().pk) == kept["id"]
    assert not LoggedAction.objects.exists()
    assert sign_up(Client(), "Ada").status_code == 302


def test_a_guest_deletes_their_data_by_typing_a_word(player):
    player.deal()
    submit(player.client, "/accounts/delete/", {"confirmation": "yes"})
    assert User.objects.exists()
    submit(player.client, "/accounts/delete/", {"confirmation": "Delete "})
    assert not User.objects.exists()
