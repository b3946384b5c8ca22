"""A browser sends a host's cookies to every port, so each site names its own."""

import re

import pytest

from config.environment import KEY_FILE
from tests.support.api import RemotePlayer
from tests.support.server import Server

from .people import PASSWORD

pytestmark = [pytest.mark.long, pytest.mark.plain]


def test_a_new_site_leaves_its_neighbours_cookies_alone(server):
    guest = RemotePlayer(server.url)
    game = guest.deal()
    theirs = dict(guest.client.cookies)
    with Server() as new:
        new.kill()
        (new.folder / KEY_FILE).unlink()
        new.start()
        visitor = RemotePlayer(new.url)
        visitor.client.cookies = guest.client.cookies
        visitor.deal()
        form = {"username": "Ada", "email": "ada@example.org", "password1": PASSWORD}
        form |= {"password2": PASSWORD, "csrfmiddlewaretoken": theirs["csrftoken"]}
        visitor.client.post("/accounts/signup/", data=form)
        [label] = re.findall(r'data-account-cookie="(account-\w+)"', visitor.client.get("/").text)
        assert visitor.get("me/").body["name"] == "Ada"
    guest.client.cookies = visitor.client.cookies
    assert guest.look(game)["id"] == game["id"]
    assert label in guest.client.cookies
