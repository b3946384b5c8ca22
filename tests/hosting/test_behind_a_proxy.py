"""The site behind its own Caddyfile, and behind proxies that change what they pass on."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from django.test import Client

from deploy.services import free_port
from duels.models import Duel
from tests.support.api import DEAL, RESIGN
from tests.support.duels import invite
from tests.support.needs import missing
from tests.support.server import NO_TLS, ROOT, Server


@contextmanager
def through_caddy(folder, upstream_port, ending=""):
    """A client of the proxy, whose log is `log` in the folder."""
    if not shutil.which("caddy"):
        missing("Caddy")
    url = f"http://127.0.0.1:{free_port()}"
    given = os.environ | {"SPINNERET_URL": url + ending, "UPSTREAM": f"127.0.0.1:{upstream_port}"}
    given |= dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder))
    patient = httpx.HTTPTransport(retries=6, verify=NO_TLS)
    with (
        (folder / "log").open("w") as log,
        httpx.Client(base_url=url, transport=patient, timeout=30) as client,
        subprocess.Popen([ROOT / "deploy/proxy.sh"], env=given, stdout=log, stderr=log) as caddy,
    ):
        try:
            yield client
        finally:
            caddy.kill()


@pytest.mark.long
@pytest.mark.plain
@pytest.mark.parametrize("ending", ["", "/"])
def test_caddy_serves_every_path(server, tmp_path, ending):
    with through_caddy(tmp_path, server.port, ending) as client:
        assert "Spinneret" in client.get("/privacy/").text


@pytest.mark.long
@pytest.mark.plain
def test_caddy_logs_no_link_or_token_even_while_the_site_is_down(tmp_path):
    with through_caddy(tmp_path, free_port()) as client:
        reply = client.get(
            "/accounts/invitation/s3cret/", headers={"Authorization": "Bearer s3cret"}
        )
    log = (tmp_path / "log").read_text()
    assert (reply.status_code, bool(log), "s3cret" in log) == (502, True, False)


@pytest.mark.long
@pytest.mark.plain
def test_a_listed_proxy_may_rewrite_the_host():
    public = "http://cards.example.org"
    with Server(SPINNERET_URL=public, SPINNERET_PROXIES="127.0.0.1") as site:
        headers = {"Host": "upstream:8000", "Origin": public}
        token = httpx.get(f"{site.url}/api/v1/me/", headers=headers).cookies["csrftoken"]
        headers |= {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        dealt = httpx.post(
            f"{site.url}/api/v1/games/", json={"variant": "spider-1"}, headers=headers
        )
        assert dealt.status_code == 201


@pytest.mark.parametrize("path", ["/accounts/login/", "/api/v1/games/"])
@pytest.mark.parametrize(
    ("origin", "setting"),
    [("https://cards.example.org", "SPINNERET_URL"), ("null", "Referrer-Policy")],
)
def test_a_refused_origin_names_the_setting_on_the_page_and_in_the_log(
    db, caplog, path, origin, setting
):
    reply = Client(enforce_csrf_checks=True).post(path, headers={"Origin": origin})
    assert (reply.status_code, setting in reply.text, setting in caplog.text) == (403, True, True)
    assert "cookies are blocked" not in reply.text


def test_a_refused_host_does_too(client, db, caplog, settings):
    settings.ALLOWED_HOSTS = ["cards.example.org"]
    reply = client.get("/", headers={"Host": "upstream:8000"})
    assert reply.status_code == 400
    assert "SPINNERET_PROXIES" in reply.text
    assert "SPINNERET_PROXIES" in caplog.text


def test_links_to_share_are_to_the_public_address(player, settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    game = player.play(player.deal(), DEAL, RESIGN)
    invite(player)
    for path in (
        f"/games/{game['id']}/replay/",
        f"/games/{game['id']}/same-deal/",
        Duel.objects.get().get_absolute_url(),
    ):
        page = player.client.get(path, follow=True)
        assert (page.status_code, "//testserver" in page.text) == (200, False)
