"""A second factor guards every way in. `tests/browser` has passkeys, and setting up."""

import io

import pytest
from django.core.management import call_command

from accounts.reset_links import reset_path

from .people import PASSWORD, add_app, code_from, make_account, name_of, sign_in

pytestmark = pytest.mark.django_db

STEP = "/accounts/2fa/authenticate/"


@pytest.fixture
def boss():
    return make_account("Boss", is_staff=True, is_superuser=True)


@pytest.fixture
def key(boss):
    return add_app(boss)


def test_the_admin_asks_for_it(client, key):
    form = client.get("/admin/", follow=True).redirect_chain[-1][0]
    assert client.post(form, {"login": "Boss", "password": PASSWORD}).url == STEP
    assert "not accepted" in client.post(STEP, {"code": "wrong"}).text
    assert client.get("/admin/").status_code == 302
    assert client.post(STEP, {"code": code_from(key)}).url == "/admin/"
    assert client.get("/admin/").status_code == 200


@pytest.mark.parametrize("caller", ["Guest", "Mod"])
def test_the_admins_own_form_is_no_way_round_it(client, key, caller):
    make_account("Mod", is_staff=True)
    sign_in(client, caller)
    client.post("/admin/login/", {"username": "Boss", "password": PASSWORD})
    assert name_of(client) == caller


def test_a_reset_link_is_no_way_round_it(client, boss, key):
    form = client.get(reset_path(boss)).url
    assert client.post(form, {"password1": "a tangled web"}).url == STEP
    assert name_of(client) == "Guest"


def test_codes_cannot_be_tried_without_end(client, key):
    sign_in(client, "Boss")
    for guess in range(10):
        client.post(STEP, {"code": f"x{guess}"})
    assert "Too many" in client.post(STEP, {"code": code_from(key)}).text
    assert name_of(client) == "Guest"


def test_too_many_confirmations_are_told_to_wait(client, boss, key):
    client.force_login(boss)
    replies = [client.post("/accounts/2fa/reauthenticate/", {"code": "x"}) for _ in range(11)]
    assert (replies[-1].status_code, replies[-1]["Retry-After"]) == (429, "60")


def test_a_guest_keeps_their_game_through_it(player, key):
    game = player.deal()
    sign_in(player.client, "Boss")
    token = player.client.cookies["csrftoken"].value
    player.client.post(STEP, {"code": code_from(key), "csrfmiddlewaretoken": token})
    assert name_of(player.client) == "Boss"
    assert player.get(f"games/{game['id']}/").status == 200


def test_the_export_names_it_without_its_key_and_the_owner_can_remove_it(client, boss, key):
    client.force_login(boss)
    exported = b"".join(client.get("/accounts/data.json").streaming_content).decode()
    assert ('"totp"' in exported, key in exported) == (True, False)
    client.logout()
    call_command("remove_second_factor", "boss", stdout=io.StringIO())
    sign_in(client, "Boss")
    assert name_of(client) == "Boss"
