import re
from datetime import timedelta
from functools import partial

import httpx
import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import Game
from hosting.models import OwnerLink
from hosting.owner import first_start
from tests.accounts.people import PASSWORD, make_account, name_of, sign_in, submit
from tests.support.at_once import together
from tests.support.server import Server

pytestmark = pytest.mark.django_db


def printed():
    return first_start.new_path().partition("#")[2]


def claim(client, code, name="Olive", password=PASSWORD):
    fields = {"owner_code": code, "username": name, "password1": password}
    return submit(client, "/owner/start/", fields)


def owners():
    return list(User.objects.filter(is_superuser=True).values_list("username", flat=True))


def test_the_link_makes_the_owner_of_a_closed_private_site(client, settings):
    settings.SIGNUP, settings.PRIVATE = "closed", True
    code = printed()
    assert code not in str(OwnerLink.objects.values())
    assert claim(client, code, "Olive Ames").url == "/owner/"
    assert (name_of(client), owners()) == ("Olive Ames", ["Olive Ames"])
    assert client.get("/owner/").status_code == client.get("/admin/").status_code == 200


def test_the_first_link_to_be_used_ends_the_others_for_good(client):
    first, second = printed(), printed()
    claim(client, first)
    assert not printed()
    User.objects.all().delete()
    for code in (first, second):
        assert claim(Client(), code, "Eve").status_code == 404
    assert owners() == []


def test_an_owner_who_is_made_by_command_ends_the_link(client):
    code = printed()
    User.objects.create_superuser("Olive").delete()
    assert claim(client, code).status_code == 404


def test_a_link_on_an_old_console_does_not_work(client):
    old = printed()
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert client.get("/owner/start/").status_code == 404
        printed()
        assert "That link does not work" in claim(client, old).text
    assert owners() == []


@pytest.mark.parametrize("code", ["", "wrong", "\0", "é" * 300])
def test_a_wrong_code_makes_nothing_and_gives_no_name_away(client, code):
    make_account("Ada")
    printed()
    form = claim(client, code, "Ada").context["form"]
    assert (list(form.errors), owners()) == (["owner_code"], [])


def test_a_mistake_in_the_form_does_not_spend_the_link(client):
    make_account("Ada")
    code = printed()
    assert list(claim(client, code, "ada", "1234").context["form"].errors) == [
        "username",
        "password1",
    ]
    claim(client, f"http://localhost/owner/start/#{code}")
    assert owners() == ["Olive"]


def test_a_guest_keeps_their_game(player):
    game = player.deal()
    claim(player.client, printed())
    assert Game.objects.get(pk=game["id"]).player.is_superuser


def test_a_player_can_make_their_own_account_the_owners(client):
    make_account("Ada")
    sign_in(client, "Ada")
    submit(client, "/owner/start/", {"owner_code": printed()})
    assert owners() == ["Ada"]


@pytest.mark.django_db(transaction=True)
def test_two_links_used_together_make_one_owner():
    codes = {name: printed() for name in ("Olive", "Oscar")}

    def use(name):
        claim(Client(), codes[name], name)
        connection.close()

    together(*(partial(use, name) for name in codes))
    assert len(owners()) == User.objects.count() == 1


@pytest.mark.long
def test_a_server_prints_the_link_until_there_is_an_owner():
    with Server(SPINNERET_LOG_LEVEL="info") as server, httpx.Client() as browser:
        ((page, code),) = re.findall(r"(http\S+)#(\w+)", server.log)
        token = browser.get(page).cookies["csrftoken"]
        fields = {"owner_code": code, "username": "Olive", "password1": PASSWORD}
        assert browser.post(page, data=fields, headers={"X-CSRFToken": token}).is_redirect
        server.kill()
        server.start()
        assert server.log.count(code) == server.log.count("no owner yet") == 1
