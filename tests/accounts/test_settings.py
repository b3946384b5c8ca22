"""What an operator sets: the mail server, providers' keys and the throttle."""

import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import account_settings

from .people import link_in, sign_up

SITE = "https://cards.example.com"


@pytest.fixture
def settings_with(monkeypatch):
    def load(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(f"SPINNERET_{name}", value)
        return runpy.run_path(account_settings.__file__, run_name="config.afresh")

    return load


def test_a_mail_server_is_read_from_its_address(settings_with):
    found = settings_with(URL=SITE, MAIL_URL="smtp+tls://me%40x:p%2Fw@mail.example.com")
    parts = ["HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL"]
    values = [found[f"EMAIL_{part}"] for part in parts]
    assert values == ["mail.example.com", 587, "me@x", "p/w", True, False]
    assert found["DEFAULT_FROM_EMAIL"] == "Spinneret <noreply@cards.example.com>"
    assert (found["MAIL_OUTBOX"], found["EMAIL_BACKEND"]) == (True, "accounts.smtp.EmailBackend")


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"MAIL_URL": "smtp://mail.example.com"}, "needs SPINNERET_URL"),
        ({"MAIL_URL": "mail.example.com", "URL": SITE}, "SPINNERET_MAIL_URL"),
        ({"MAIL_URL": "smtp://", "URL": SITE}, "SPINNERET_MAIL_URL"),
        ({"GITHUB_CLIENT_ID": "id"}, "SPINNERET_GITHUB_CLIENT_SECRET"),
    ],
)
def test_half_a_setting_stops_the_start(settings_with, environment, named):
    with pytest.raises(ImproperlyConfigured, match=named):
        settings_with(**environment)


def test_the_limits_can_be_switched_off(settings_with):
    assert settings_with(THROTTLE="off")["ACCOUNT_RATE_LIMITS"] is False


def test_links_lead_to_the_public_address_whatever_host_was_named(client, db, settings, mailoutbox):
    settings.PUBLIC_URL = SITE
    forged = {"Host": "localhost:81"}
    sign_up(client, "Ada", headers=forged)
    client.post("/accounts/password/reset/", {"email": "new@example.com"}, headers=forged)
    assert [link_in(mail.body).startswith(f"{SITE}/") for mail in mailoutbox] == [True, True]
