"""Making and revoking tokens, and the manual's bot. `tests/routes` tries one on every route."""

import io
import os
import re
import subprocess
import sys

import httpx
import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from knox.models import AuthToken
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from accounts import reset_links, tokens
from tests.support.server import NO_TLS, ROOT

from .people import PASSWORD, make_account, sign_in

PAGE = "/accounts/tokens/"


@pytest.fixture
def adas(client, ada):
    sign_in(client, "Ada")
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return client


def me(authorization):
    return Client().get("/api/v1/me/", headers={"Authorization": authorization})


def token_in(text):
    return re.search("spin_[0-9a-f]{64}", text)[0]


def test_it_is_made_after_a_warning_shown_once_and_revoked(adas, ada):
    assert "cannot be undone" in adas.post(PAGE).text
    assert not AuthToken.objects.exists()
    token = token_in(adas.post(PAGE, {"understood": "on"}).text)
    assert me(f"bearer {token}").json().items() >= {"name": "Ada", "bot": False}.items()

    exported = b"".join(adas.get("/accounts/data.json").streaming_content).decode()
    for kept in (adas.get(PAGE).text, exported, str(AuthToken.objects.values().get())):
        assert token[:15] in kept
        assert token not in kept

    tokens.revoke(player=make_account("Bob"), key=token[:15])
    assert me(f"Bearer {token}").status_code == 200
    adas.post(PAGE, {"revoke": token[:15]})
    assert me(f"Bearer {token}").json()["code"] == "bad_token"


@pytest.mark.parametrize("way", ["reset", "change"])
def test_a_new_password_ends_them_all_and_says_so(adas, ada, way):
    own, others = (tokens.create(player=each) for each in (ada, make_account("Bob")))
    ada.refresh_from_db()
    page = "/accounts/password/change/"
    if way == "reset":
        page = adas.get(reset_links.reset_path(ada)).url
    done = adas.post(page, {"oldpassword": PASSWORD, "password1": "quite another"}, follow=True)
    assert "Your tokens are revoked too" in done.text
    assert [me(f"Bearer {each}").status_code for each in (own, others)] == [401, 200]


@pytest.mark.parametrize("header", ["Bearer", "Bearer ", "Bearer a b", "Bearer \xff", "Bearer \0"])
def test_a_malformed_one_is_refused_and_makes_no_guest(db, header):
    reply = me(header)
    assert (reply.status_code, reply["WWW-Authenticate"]) == (401, "Bearer")


def test_a_proxys_own_password_is_passed_over(db):
    assert me("Basic YTpi").json()["guest"]


def test_the_command_warns_and_keeps_to_the_limit(ada):
    printed, warned = io.StringIO(), io.StringIO()
    for _ in range(tokens.MOST_TOKENS):
        call_command("token", "ADA", stdout=printed, stderr=warned)
    assert {me(f"Bearer {each}").json()["name"] for each in printed.getvalue().split()} == {"Ada"}
    assert "marked as a bot" in warned.getvalue()
    with pytest.raises(CommandError, match="Revoke one first"):
        call_command("token", "Ada")


@pytest.mark.long
@pytest.mark.plain
def test_the_manuals_bot_plays_a_game_and_revoking_its_token_closes_its_socket(server):
    owner = httpx.Client(base_url=server.url, timeout=30, verify=NO_TLS)

    def submit(path, **fields):
        owner.get("/api/v1/me/")
        return owner.post(path, data=fields, headers={"X-CSRFToken": owner.cookies["csrftoken"]})

    submit("/accounts/signup/", username="Robby the Robot", password1=PASSWORD)
    submit("/accounts/reauthenticate/", password=PASSWORD)
    token = token_in(submit(PAGE, understood="on").text)

    manual = (ROOT / "docs/scripting/http.md").read_text().partition("## Tokens and bots")[2]
    bot = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    given = os.environ | {"SITE": server.url, "TOKEN": token}
    said = subprocess.check_output([sys.executable, "-c", bot], env=given, text=True, timeout=120)
    [game] = owner.get("/accounts/data.json").json()["games"]
    assert said.split()[0] in {"won", "ended"}
    assert int(said.split()[1]) == game["score"]
    assert "move" in {action["type"] for action in game["actions"]}
    assert owner.get("/api/v1/me/").json()["bot"]

    address = server.url.replace("http", "ws") + "/ws/inbox/"
    with connect(address, additional_headers={"Authorization": f"Bearer {token}"}) as socket:
        socket.recv(timeout=30)
        submit(PAGE, revoke=token[:15])
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.recv(timeout=30)
    assert token not in server.log
