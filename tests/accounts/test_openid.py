"""Signing in with an OpenID Connect provider: a real one, on this machine."""

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from oidc_provider_mock import run_server_in_thread

from accounts import invitations
from accounts.models import User
from config import environment
from deploy.services import free_port
from tests.support.server import NO_TLS

from .people import PASSWORD, add_app, name_of, sign_in

pytestmark = pytest.mark.django_db

LOGIN = "/accounts/oidc/sso/login/"


@pytest.fixture(scope="module")
def issuer():
    with run_server_in_thread() as provider:
        yield f"http://127.0.0.1:{provider.server_port}"


@pytest.fixture
def point_at(settings, monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")

    def point(address):
        given = {"URL": address, "CLIENT_ID": "id", "CLIENT_SECRET": "secret", "NAME": "Acme"}
        for name, value in given.items():
            monkeypatch.setenv(f"SPINNERET_OIDC_{name}", value)
        settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": environment.openid_apps()}}

    return point


@pytest.fixture(autouse=True)
def _private_site(settings, point_at, issuer):
    settings.PRIVATE = True
    point_at(f"{issuer}/")


def visit(client, query="", **answer):
    """To the provider, where the person answers its form, and back."""
    there = client.post(LOGIN + query).url
    assert "code_challenge=" in there
    back = httpx.post(there, data=answer or {"sub": "mary"}, verify=NO_TLS)
    assert back.is_redirect, back.text
    return client.get(back.headers["location"], follow=True)


def choose_name(client):
    return client.post("/accounts/3rdparty/signup/", {"username": "Mary Jones"})


def test_a_newcomer_chooses_a_name_and_comes_back_to_where_they_were_going(client):
    assert "Continue with Acme" in client.get("/", follow=True).text
    assert "sign in with Acme, they" in client.get("/privacy/").text
    assert "Acme has confirmed who you are" in visit(client).text
    choose_name(client)
    elsewhere = Client()
    assert visit(elsewhere, "?next=/clubs/").request["PATH_INFO"] == "/clubs/"
    assert name_of(client) == name_of(elsewhere) == "Mary Jones"


@pytest.mark.parametrize("signup", ["invitation", "closed"])
def test_the_provider_is_no_way_round_closed_sign_up(client, settings, signup):
    visit(halfway := Client())
    settings.SIGNUP = signup
    assert "vouched" not in visit(client).text
    choose_name(client)
    choose_name(halfway)
    assert not User.objects.exists()


def test_an_invitation_lasts_through_the_visit_and_is_spent(client, settings):
    settings.SIGNUP = "invitation"
    code = invitations.create(by=None)
    client.post(invitations.path_of(code))
    visit(client)
    choose_name(client)
    assert name_of(client) == "Mary Jones"
    assert not invitations.find(code)


def test_a_member_connects_it_on_a_closed_site_and_their_second_factor_holds(client, ada, settings):
    settings.SIGNUP = "closed"
    sign_in(client, "Ada")
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "<strong>Acme</strong>" in visit(client, "?process=connect").text
    add_app(ada)
    assert "One more step" in visit(Client()).text
    settings.SOCIALACCOUNT_PROVIDERS = {}
    assert "<strong>OpenID Connect</strong>" in client.get("/accounts/3rdparty/").text


def test_a_refusal_or_an_outage_is_explained(client, point_at, caplog):
    assert visit(client, action="deny").request["PATH_INFO"] != "/"
    assert client.get("/api/v1/me/").status_code == 401
    point_at(f"http://127.0.0.1:{free_port()}")
    assert "That sign-in did not work" in client.post(LOGIN).text
    assert "SPINNERET_OIDC_URL" in caplog.text


@pytest.mark.parametrize("address", ["", "example.org", "https://"])
def test_half_a_setting_stops_the_start(point_at, address):
    with pytest.raises(ImproperlyConfigured, match="SPINNERET_OIDC_URL"):
        point_at(address)
